/* How chairs and items look, wherever they are drawn. */
#pragma once

#include "game/model/state.h"
#include "ui/gfx/sprites.h"

/* One half of a wide chair is drawn to meet the other. */
Sprite furniture_chair(const Sprites *sprites, Chair chair);

Sprite furniture_item(const Sprites *sprites, const Item *item);
