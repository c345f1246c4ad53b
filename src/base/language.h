/* What lets the headers of base/ and techniques/ be read as C++ too. */
#pragma once

#ifdef __cplusplus
#define C_LINKAGE_BEGIN extern "C" {
#define C_LINKAGE_END }
#define C_LITERAL(type) type
#else
#define C_LINKAGE_BEGIN
#define C_LINKAGE_END
#define C_LITERAL(type) (type)
#endif
