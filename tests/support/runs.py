"""Reading a run file as an outside script would, with none of the game's code."""
import json


def merged(target, patch):
    """RFC 7386."""
    if not isinstance(patch, dict):
        return patch
    result = dict(target) if isinstance(target, dict) else {}
    for key, value in patch.items():
        if value is None:
            result.pop(key, None)
        else:
            result[key] = merged(result.get(key), value)
    return result


def states_in(path):
    """The state after each number of actions, from none."""
    states = []
    for line in map(json.loads, path.read_bytes().splitlines()[1:]):
        if "state" in line:
            states[-1:] = [line["state"]]
        else:
            states.append(merged(states[-1], line["patch"]))
    return states
