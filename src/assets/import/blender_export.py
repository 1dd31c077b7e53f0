"""Runs inside Blender, and exports the open file as binary glTF. blender.cpp starts it.

The arguments after "--" are an output folder, the model, and then the name and the new path of each file that has
moved. The script writes model.glb and report.json to the output folder. The report has the scene's unit, the files
that the model needs, and warnings about what the export loses.
"""

import json
import os
import sys

import bpy
import numpy


def relocate_files(folder: str, moved: dict[str, str]) -> list[str]:
    """Updates the paths of moved images and libraries. Returns the model's names for all its external files."""
    names = []
    for block in [*bpy.data.libraries, *bpy.data.images]:
        if block.packed_file or not block.filepath or not block.users:
            continue
        path = bpy.path.abspath(block.filepath, library=block.library).replace("\\", "/")
        names.append(os.path.relpath(path, folder))
        if names[-1] in moved:
            block.filepath = moved[names[-1]]
            block.reload()
    return names


def find_losses(folder: str, names: list[str], moved: dict[str, str]) -> list[str]:
    losses = [
        f"the file '{name}' that it uses is missing; restore it, or remove it in Blender"
        for name in names
        if not os.path.exists(moved.get(name, os.path.join(folder, name)))
    ]
    for item in rendered_objects():
        if has_shape_keys(item) and any(each.type != "ARMATURE" and each.show_viewport for each in item.modifiers):
            losses.append(
                f"'{item.name}' has both modifiers and shape keys, so its modifiers are left out; "
                "apply the modifiers to a copy without shape keys, and make the keys on that"
            )
        if item.particle_systems:
            losses.append(f"the particles of '{item.name}' are left out; convert them with Make Instances Real")
    materials = {slot.material for item in rendered_objects() for slot in item.material_slots if slot.material}
    return losses + [
        f"the material '{material.name}' uses procedural textures, which are left out; bake them to images"
        for material in sorted(materials, key=lambda each: each.name)
        if material.use_nodes and is_procedural(material.node_tree)
    ]


def rendered_objects() -> list[bpy.types.Object]:
    return [item for item in bpy.context.scene.objects if not item.hide_render]


def is_procedural(tree: bpy.types.NodeTree) -> bool:
    used = [link.from_node for link in tree.links]
    return any(
        (node.type.startswith("TEX_") and node.type not in ("TEX_IMAGE", "TEX_COORD"))
        or (node.type == "GROUP" and node.node_tree and is_procedural(node.node_tree))
        for node in used
    )


def replace_area_lights() -> list[str]:
    """Replaces area lights, which glTF does not have, with point lights. Returns a warning for each."""
    lights = [item for item in rendered_objects() if item.type == "LIGHT" and item.data.type == "AREA"]
    for item in lights:
        item.data.type = "POINT"
    return [f"the area light '{item.name}' becomes a point light; use a spot light instead" for item in lights]


def realize_instances() -> None:
    """Realizes the instances that Geometry Nodes make. The exporter would drop them otherwise."""
    modifiers = [each for item in bpy.context.scene.objects for each in item.modifiers if each.type == "NODES"]
    for tree in {each.node_group for each in modifiers if each.node_group}:
        for link in list(tree.links):
            if link.to_node.type == "GROUP_OUTPUT" and link.to_socket.type == "GEOMETRY":
                source, target = link.from_socket, link.to_socket
                realize = tree.nodes.new("GeometryNodeRealizeInstances")
                tree.links.new(source, realize.inputs[0])
                tree.links.new(realize.outputs[0], target)


def has_shape_keys(item: bpy.types.Object) -> bool:
    return item.type == "MESH" and item.data.shape_keys is not None


def apply_modifiers() -> None:
    """Applies the modifiers here, because the exporter's own option for this would drop all shape keys."""
    scene = bpy.context.scene
    meshes = [
        item
        for item in scene.objects
        if item.type == "MESH"
        and not has_shape_keys(item)
        and any(each.type != "ARMATURE" for each in item.modifiers)
    ]
    for item in meshes:
        for modifier in item.modifiers:
            modifier.show_viewport &= modifier.type != "ARMATURE"
    graph = bpy.context.evaluated_depsgraph_get()
    results = [
        bpy.data.meshes.new_from_object(item.evaluated_get(graph), preserve_all_data_layers=True, depsgraph=graph)
        for item in meshes
    ]
    for item, mesh in zip(meshes, results):
        item.data = mesh
        for modifier in [each for each in item.modifiers if each.type != "ARMATURE"]:
            item.modifiers.remove(modifier)


def main() -> None:
    results, model, *pairs = sys.argv[sys.argv.index("--") + 1 :]
    folder = os.path.dirname(model)
    moved = dict(zip(pairs[::2], pairs[1::2]))
    vars(numpy).setdefault("bool", bool)  # Blender 3.4's exporter uses this name, which Debian's numpy lacks.

    names = relocate_files(folder, moved)
    units = bpy.context.scene.unit_settings
    report = {
        "metres_per_unit": 1 if units.system == "NONE" else units.scale_length,
        "files": names,
        "warnings": find_losses(folder, names, moved),
        "light_warnings": replace_area_lights(),
    }
    with open(os.path.join(results, "report.json"), "w", encoding="utf-8") as file:
        json.dump(report, file)

    if bpy.context.mode != "OBJECT":
        bpy.ops.object.mode_set(mode="OBJECT")
    realize_instances()
    keeps_shape_keys = any(has_shape_keys(item) for item in bpy.context.scene.objects)
    if keeps_shape_keys:
        apply_modifiers()
    bpy.ops.export_scene.gltf(
        filepath=os.path.join(results, "model.glb"),
        export_format="GLB",
        export_apply=not keeps_shape_keys,
        export_cameras=True,
        export_lights=True,
        use_active_scene=True,
        use_renderable=True,
    )


main()
