"""The programs and names in the manual of each release still work."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[3]
RELEASED = [f"tools/promises/{release}/python.md" for release in ["0.1.1", "0.2.0"]]


@pytest.mark.parametrize("page", [*RELEASED, "README.md"])
def test_the_programs_run(page):
    programs = re.findall(r"```python\n(.*?)```", (ROOT / page).read_text("utf-8"), re.DOTALL)
    assert programs
    exec("\n".join(programs), {})
