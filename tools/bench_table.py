"""Prints the table of docs/performance.md, from the JSON files that the benchmark programs wrote.

If TENON_GODOT_BENCHMARK names a program, that is run too, and its figures are the baselines of some rows. It is given the
names of workloads, and prints an object such as {"spawn": {"spawn_ms": 250}}.
"""

import json
import os
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

Result = dict[str, float]


@dataclass
class Row:
    work: str
    benchmark: str
    baseline: str = ""
    ratio: float | None = None  # The upper limit for the ratio to the baseline.
    most: float | None = None  # Alternatively, the upper limit for the figure itself.
    figure: str = "tenon_ms"
    unit: str = "ms"
    tenfold: str = ""  # The benchmark that does the same work at ten times the size.
    godot: tuple[str, str] | None = None  # The workload and the figure that are the baseline.


GODOT = "Godot 4.6"
TENTH = "A tenth of the size"
EDITOR = "edit_large_scene/entities:100000/groups:1000"
LARGE_EDITOR = "edit_large_scene/entities:1000000/groups:10000"

ROWS = [
    Row("Load the flat scene, from its file to a running world",
        "load_flat/100000", "simdjson reads and parses it", 1.5, tenfold="load_flat/1000000"),
    Row("The same load", "load_flat/100000", f"{GODOT}, from its binary format", 1, godot=("flat", "load_binary_ms")),
    Row("Save the flat scene, not counting the wait for the disk",
        "save_flat/100000", "simdjson prints and writes it", 1.25, tenfold="save_flat/1000000"),
    Row("Load instances", "load_instances/10000", GODOT, 1 / 15, godot=("instances", "load_ms"), tenfold="load_instances/100000"),
    Row("Spawn the instances from code",
        "spawn_instances/10000", GODOT, 1 / 15, godot=("spawn", "spawn_ms"), tenfold="spawn_instances/100000"),
    Row("A frame of 100,000 C++ components that move and read their world position",
        "moving_frame/100000", "A plain loop", 1, tenfold="moving_frame/1000000"),
    Row("The same in Lua", "lua_moving_frame/100000", f"GDScript in {GODOT}", 1, godot=("moving", "frame_ms")),
    Row("The same in Lua, with the editor's limits on a call",
        "lua_moving_frame/100000", f"GDScript in {GODOT}", godot=("moving", "frame_ms"), figure="with_limits_ms"),
    Row("The longest pause for garbage collection, with 100 MiB of Lua tables", "lua_collection/3000", most=5),
    Row("1,000 frames in which nothing moves or updates",
        "idle_frames/100000", "With 100 entities", 1.2, tenfold="idle_frames/1000000"),
    Row("Peak memory of `tenon run --headless` on the flat scene",
        "peak_memory/100000", most=100, figure="mib", unit="MiB", tenfold="peak_memory/1000000"),
    Row("A physics step, 5,000 boxes", "falling_boxes/5000", "Jolt alone", 1.03, tenfold="falling_boxes/50000"),
    Row("The same step", "falling_boxes/5000", GODOT, 1, godot=("boxes", "frame_ms")),
    Row("A step in which 50,000 boxes sleep", "sleeping_boxes/50000", "Jolt alone"),
    Row("Hot reload, from saving one of 50 source files to running it",
        "save_to_running/50", "Compiling and linking it alone", 1.2, tenfold="save_to_running/500"),
    Row("The slowest kind of edit or undo in the editor, on the flat scene",
        EDITOR, most=16, figure="slowest", tenfold=LARGE_EDITOR),
    Row("The same, with all entities under one parent", "edit_large_scene/entities:100000/groups:1", most=16, figure="slowest"),
    Row("The slowest single edit on the flat scene", EDITOR, most=16, figure="worst", tenfold=LARGE_EDITOR),
    Row("Start the editor on the flat scene", "start_editor/100000", most=1500, tenfold="start_editor/1000000"),
    Row("Start the editor in a project of 20,000 assets", "many_assets/20000", most=1500, figure="start_ms"),
    Row("The slowest of its actions in the Hierarchy and the Assets panel", "many_assets/20000", most=50, figure="slowest"),
    Row("Open the flat scene in a running editor", EDITOR, figure="open", tenfold=LARGE_EDITOR),
    Row("Enter play mode in the flat scene", EDITOR, most=500, figure="play", tenfold=LARGE_EDITOR),
    Row("The slowest of painting 20 tiles, erasing them and undoing either, on a map of 100,000",
        "paint_tiles/100000", most=16, figure="slowest"),
    Row("The same on a map of 10,000", "paint_tiles/10000", figure="slowest"),
    Row("300 edits and their undos, with no window",
        "edit_flat/100000", "With 1% of the entities", tenfold="edit_flat/1000000"),
    Row("Merge three versions of the flat scene", "merge_flat/100000", "Load the flat scene"),
    Row("Pairs of branches that merge cleanly", "clean_merges", figure="tenon_percent", unit="%"),
    Row("Swap the code of 10,000 live instances", "swap_code/10000", "Creating them"),
    Row("100 frames of 100,000 empty updates, with crash protection", "guarded_updates/100000", "A plain loop"),
    Row("1,000 frames with 10,000 waiting tasks", "waiting_tasks/10000", "With no tasks", 1.1, tenfold="waiting_tasks/100000"),
    Row("100 frames of 10,000 tweens of a number",
        "attribute_tweens/10000", "The same in `on_update`", 2, tenfold="attribute_tweens/100000"),
    Row("100 frames of 10,000 tweens of a position",
        "position_tweens/10000", "The same in `on_update`", 2, tenfold="position_tweens/100000"),
    Row("Keep a frame of 1,000 moving entities for the timeline",
        "history_frame/1000", "The frame itself", most=0.25, tenfold="history_frame/10000"),
    Row("The timeline's memory after ten minutes of the platformer", "platformer_timeline", most=200, figure="mib", unit="MiB"),
    Row("The slowest step of a drag across those ten minutes", "platformer_timeline", most=16, figure="scrub_ms"),
    Row("Resume five minutes into them", "platformer_timeline", most=3000, figure="resume_ms"),
    Row("The frame that saves a game with 10,000 changed entities",
        "save_game/10000", "Until the file is written", most=10, tenfold="save_game/100000"),
    Row("Prepare a frame of 100,000 static meshes", "prepare_static/100000", most=2, tenfold="prepare_static/1000000"),
    Row("The same, if code holds a pointer to each mesh renderer", "prepare_held/100000"),
    Row("Assign 1,000 lights to clusters", "cluster_lights/1000", most=1, tenfold="cluster_lights/10000"),
    Row("Simulate and prepare 100,000 particles", "particles/100000", "A plain loop that integrates them",
        2, tenfold="particles/1000000"),
    Row("A frame of 500 running knights",
        "running_knights/500", GODOT, 1 / 5, figure="baseline_ms", godot=("crowd", "frame_ms"), tenfold="running_knights/5000"),
    Row("The same with a graph of two layers",
        "running_knights/500", f"{GODOT}, with one clip", 2 / 5, godot=("crowd", "frame_ms"), tenfold="running_knights/5000"),
    Row("240 frames of 1,000 walking agents", "walking_agents/1000", "DetourCrowd alone", 1.2, tenfold="walking_agents/10000"),
    Row("Lay out and batch 2,000 HUD elements", "hud_elements/2000", "The same screen, unchanged", most=1, tenfold="hud_elements/20000"),
    Row("A frame that spawns 1,000 and destroys 1,000", "churn/100000", most=2),
    Row("Memory growth over 100,000 such frames", "churn/100000", most=1, figure="growth_mib", unit="MiB"),
    Row("The exported platformer starts, shows a frame and exits", "exported_start", "The same with no window", most=500),
    Row("The same with a cold shader cache", "exported_start", figure="first_start_ms"),
    Row("A frame of the platformer, not counting the graphics driver", "platformer_frames", most=2),
    Row("What `--profile` adds to that frame", "platformer_frames", figure="profiler_ms"),
    Row("Profile 200,000 tiny updates of two alternating types", "profiled_frame/100000", "Without the profiler", 1.02),
    Row("100,000 children of one parent", "one_parent/100000", "A flat scene of equal size"),
    Row("A chain 10,000 deep", "deep_chain/10000", "A flat scene of equal size"),
    Row("500 prefab files", "many_prefab_files/500", "A flat scene of equal size", tenfold="many_prefab_files/5000"),
    Row("5,000 prefab files", "many_prefab_files/5000", "A flat scene of equal size"),
    Row("100 entities of 200 components", "many_components/100", "A flat scene of equal size"),
    Row("Import a glTF character with 76 clips", "import_knight", "Assimp reads it", 1),
    Row("Store 100,000 keys", "store_keys/100000", TENTH),
    Row("Reload a level of 20,000 persistent entities", "persistent_entities/20000", TENTH),
    Row("A chain of 5,000 static colliders", "static_collider_chain/5000", TENTH),
    Row("A chain of 5,000 colliders on one body", "body_collider_chain/5000", TENTH),
    Row("Assign 2,000 new textures", "first_references/2000", TENTH),
    Row("A script edits 1,000 scenes", "script_over_files/1000", TENTH),
]


def number(value: float) -> str:
    return f"{value:,.0f}" if abs(value) >= 100 else f"{value:.3g}"


def verdict(figure: float, most: float | None) -> str:
    return ", **missed**" if most is not None and figure > most else ""


def cells(row: Row, results: dict[str, Result], godot: dict[str, Result]) -> list[str]:
    result = results[row.benchmark]
    figure = result[row.figure]
    baseline_ms = godot.get(row.godot[0], {}).get(row.godot[1]) if row.godot else result.get("baseline_ms")
    baseline = ["", ""]
    target = ""
    if row.baseline and baseline_ms is not None:
        baseline = [f"{row.baseline}: {number(baseline_ms)}", f"{figure / baseline_ms:.{3 if figure < baseline_ms / 5 else 2}f}"]
        if row.ratio is not None:
            target = f"{row.ratio:.3g} ×" + verdict(figure / baseline_ms, row.ratio)
    if row.most is not None:
        target = f"{number(row.most)} {row.unit}" + verdict(figure, row.most)
    tenfold = ""
    if large := results.get(row.tenfold):
        tenfold = f"{large[row.figure] / figure:.1f} × as much"
        if row.ratio is not None and not row.godot:
            tenfold += f", ratio {large['ratio']:.2f}" + verdict(large["ratio"], row.ratio)
    return [row.work, f"{number(figure)} {row.unit}", *baseline, target, tenfold]


def run_godot(rows: list[Row]) -> dict[str, Result]:
    program = os.environ.get("TENON_GODOT_BENCHMARK")
    workloads = sorted({row.godot[0] for row in rows if row.godot})
    if not program or not workloads:
        return {}
    figures: dict[str, Result] = json.loads(subprocess.run([program, *workloads], check=True, stdout=subprocess.PIPE).stdout)
    return figures


def read_results(files: list[str]) -> dict[str, Result]:
    """Returns the results by benchmark name. If a benchmark was repeated, the fastest run is used."""
    texts = [Path(file).read_text() for file in files]
    runs = [run for text in texts if text for run in json.loads(text)["benchmarks"] if run["run_type"] == "iteration"]
    runs.sort(key=lambda run: run.get("tenon_ms", 0), reverse=True)
    return {run["name"].split("/iterations")[0]: run for run in runs}


def main() -> None:
    results = read_results(sys.argv[1:])
    rows = [row for row in ROWS if row.benchmark in results]
    godot = run_godot(rows)
    if rows:
        print("\n| Work | Tenon | Baseline, ms | Ratio | Target | At ten times the size |\n|---|---|---|---|---|---|")
    for row in rows:
        print("| " + " | ".join(cells(row, results, godot)) + " |")


main()
