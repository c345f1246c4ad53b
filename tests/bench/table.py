"""A row of the table that ./run bench prints."""


def row(what, target, met, measured):
    verdict = "" if not target else "met" if met else "missed"
    print(f"| {what:48} | {target:16} | {verdict:7} | {measured} |", flush=True)
