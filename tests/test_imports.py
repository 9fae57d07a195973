import subprocess
import sys
from graphlib import TopologicalSorter

import grimp


def test_no_modules_import_each_other_in_a_circle():
    """Imports inside functions, and those only for type checking, count too."""
    graph = grimp.build_graph("draftpoker", cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    assert len(list(TopologicalSorter(imports).static_order())) > 100


def test_a_preset_loads_no_large_library():
    program = "import sys, draftpoker; draftpoker.load_rules('yoker'); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", program], text=True).split()
    assert "tomli" in loaded and not {"chardet", "numpy", "textual"} & set(loaded)
