"""One module for each platform: its download, its gradebook and its feedback. See interface.py."""

from lifekit.intake.platforms import blackboard, brightspace, canvas, gradescope, moodle, plain
from lifekit.intake.platforms.interface import Platform
from lifekit.intake.platforms.uploads import Download, Tree

# The more telling a platform's names are, the earlier it is tried.
_MODULES = (gradescope, brightspace, blackboard, moodle, canvas, plain)
PLATFORMS: dict[str, Platform] = {module.NAME: module.PLATFORM for module in _MODULES}


def recognize(tree: Tree) -> Download:
    """A few names that happen to fit do not make a folder of other submissions a platform's."""
    for platform in PLATFORMS.values():
        if found := platform.layout(tree):
            unrecognized = sum(plain.is_submission(top, tree[top]) for top, _ in found.ignored)
            if len(tree) - len(found.ignored) >= unrecognized:
                return found
    return plain.layout(tree)
