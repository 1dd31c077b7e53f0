"""Evaluates a glTF file straight from the specification. It shares no code with Tenon's reader."""

import base64
import json
import struct
from collections.abc import Iterator
from pathlib import Path
from typing import Any
from urllib.parse import unquote

import numpy as np

type Json = dict[str, Any]
type Overrides = dict[tuple[int, str], np.ndarray]

COMPONENTS = {5120: "<i1", 5121: "<u1", 5122: "<i2", 5123: "<u2", 5125: "<u4", 5126: "<f4"}
WIDTHS = {"SCALAR": 1, "VEC2": 2, "VEC3": 3, "VEC4": 4, "MAT4": 16}
DEFAULTS = {"translation": [0, 0, 0], "rotation": [0, 0, 0, 1], "scale": [1, 1, 1]}
COMPRESSIONS = {"KHR_draco_mesh_compression", "EXT_meshopt_compression", "KHR_meshopt_compression"}


def matrix_of(translation: np.ndarray, rotation: np.ndarray, scale: np.ndarray) -> np.ndarray:
    x, y, z, w = rotation / np.linalg.norm(rotation)
    cross = np.array([[0, -z, y], [z, 0, -x], [-y, x, 0]])
    matrix = np.eye(4)
    matrix[:3, :3] = (np.eye(3) + 2 * w * cross + 2 * cross @ cross) * scale
    matrix[:3, 3] = translation
    return matrix


def slerp(start: np.ndarray, end: np.ndarray, share: float) -> np.ndarray:
    start, end = start / np.linalg.norm(start), end / np.linalg.norm(end)
    end = -end if start @ end < 0 else end
    angle = np.arccos(min(start @ end, 1))
    return start if angle < 1e-7 else np.sin(angle * (1 - share)) * start + np.sin(angle * share) * end


class Gltf:
    def __init__(self, path: Path) -> None:
        self.path = path
        data = path.read_bytes()
        self.buffers: dict[int, bytes] = {}
        if data.startswith(b"glTF"):
            (length,) = struct.unpack_from("<I", data, 12)
            data, self.buffers[0] = data[20 : 20 + length], data[28 + length :]
        self.json: Json = json.loads(data)
        self.accessors: dict[int, np.ndarray] = {}

    def is_compressed(self) -> bool:
        return bool(COMPRESSIONS & set(self.json.get("extensionsUsed", [])))

    def buffer(self, index: int) -> bytes:
        if index not in self.buffers:
            uri = self.json["buffers"][index]["uri"]
            embedded = uri.startswith("data:")
            self.buffers[index] = (
                base64.b64decode(uri.split(",")[1]) if embedded else (self.path.parent / unquote(uri)).read_bytes()
            )
        return self.buffers[index]

    def elements(self, place: Json, component: int, count: int, width: int) -> np.ndarray:
        view = self.json["bufferViews"][place["bufferView"]]
        kind = np.dtype(COMPONENTS[component])
        offset = view.get("byteOffset", 0) + place.get("byteOffset", 0)
        strides = (view.get("byteStride") or width * kind.itemsize, kind.itemsize)
        return np.ndarray((count, width), kind, self.buffer(view["buffer"]), offset, strides).astype(float)

    def accessor(self, index: int) -> np.ndarray:
        if index not in self.accessors:
            accessor = self.json["accessors"][index]
            component, count, width = accessor["componentType"], accessor["count"], WIDTHS[accessor["type"]]
            values = np.zeros((count, width))
            if "bufferView" in accessor:
                values = self.elements(accessor, component, count, width)
            if sparse := accessor.get("sparse"):
                places = self.elements(sparse["indices"], sparse["indices"]["componentType"], sparse["count"], 1)
                values[places.ravel().astype(int)] = self.elements(sparse["values"], component, sparse["count"], width)
            if accessor.get("normalized") and component != 5126:
                values = np.maximum(values / np.iinfo(COMPONENTS[component]).max, -1)
            self.accessors[index] = values
        return self.accessors[index]

    def sample(self, sampler: Json, time: float, is_rotation: bool) -> np.ndarray:
        times = self.accessor(sampler["input"]).ravel()
        mode = sampler.get("interpolation", "LINEAR")
        keys = self.accessor(sampler["output"]).reshape(len(times), 3 if mode == "CUBICSPLINE" else 1, -1)
        values = keys[:, keys.shape[1] // 2]
        after = int(np.searchsorted(times, time, side="right"))
        if after in (0, len(times)) or mode == "STEP":
            return values[max(after - 1, 0)]
        start, end, span = values[after - 1], values[after], times[after] - times[after - 1]
        t = (time - times[after - 1]) / span
        if mode == "CUBICSPLINE":
            leaving, arriving = keys[after - 1, 2] * span, keys[after, 0] * span
            return (
                (2 * t**3 - 3 * t**2 + 1) * start
                + (t**3 - 2 * t**2 + t) * leaving
                + (3 * t**2 - 2 * t**3) * end
                + (t**3 - t**2) * arriving
            )
        return slerp(start, end, t) if is_rotation else start + t * (end - start)

    def animated(self, clip: int, time: float) -> Overrides:
        animation = self.json["animations"][clip]
        targets = [(each["target"], animation["samplers"][each["sampler"]]) for each in animation["channels"]]
        return {
            (target["node"], target["path"]): self.sample(sampler, time, target["path"] == "rotation")
            for target, sampler in targets
            if "node" in target
        }

    def world_matrices(self, overrides: Overrides) -> dict[int, np.ndarray]:
        """Returns the world matrix of each node of the default scene, depth first."""
        nodes, scenes = self.json.get("nodes", []), self.json.get("scenes")
        children = {child for node in nodes for child in node.get("children", [])}
        parentless = [index for index in range(len(nodes)) if index not in children]
        roots = scenes[self.json.get("scene", 0)].get("nodes", []) if scenes else parentless
        pending = [(root, np.eye(4)) for root in reversed(roots)]
        matrices = {}
        while pending:
            index, above = pending.pop()
            node = nodes[index]
            parts = [overrides.get((index, key), np.array(node.get(key, usual))) for key, usual in DEFAULTS.items()]
            matrices[index] = above @ (np.reshape(node["matrix"], (4, 4)).T if "matrix" in node else matrix_of(*parts))
            pending += [(child, matrices[index]) for child in reversed(node.get("children", []))]
        return matrices

    def corners(self, primitive: Json) -> np.ndarray:
        """The vertex at each corner of each triangle."""
        count = len(self.accessor(primitive["attributes"]["POSITION"]))
        listed = self.accessor(primitive["indices"]).ravel().astype(int) if "indices" in primitive else np.arange(count)
        first = np.arange(len(listed) - 2)
        match primitive.get("mode", 4):
            case 5:
                return listed[np.stack([first, first + 1 + first % 2, first + 2 - first % 2], axis=1).ravel()]
            case 6:
                return listed[np.stack([first + 1, first + 2, first * 0], axis=1).ravel()]
            case _:
                return listed[: len(listed) // 3 * 3]

    def instances(self, node: Json) -> list[np.ndarray]:
        given = node.get("extensions", {}).get("EXT_mesh_gpu_instancing", {}).get("attributes", {})
        columns = {key: self.accessor(given[key.upper()]) for key in DEFAULTS if key.upper() in given}
        return [
            matrix_of(*[columns[key][row] if key in columns else np.array(usual) for key, usual in DEFAULTS.items()])
            for row in range(max(map(len, columns.values()), default=1))
        ]

    def placements(self) -> Iterator[tuple[int, Json, np.ndarray, np.ndarray]]:
        """Yields the node, the primitive, the instance's matrix and the corners of each mesh that is drawn."""
        for index in self.world_matrices({}):
            node = self.json["nodes"][index]
            for primitive in self.json["meshes"][node["mesh"]]["primitives"] if "mesh" in node else []:
                if primitive.get("mode", 4) >= 4 and "POSITION" in primitive["attributes"]:
                    corners = self.corners(primitive)
                    mirrored = corners.reshape(-1, 3)[:, [0, 2, 1]].ravel()
                    for instance in self.instances(node):
                        yield index, primitive, instance, mirrored if np.linalg.det(instance) < 0 else corners

    def skin_matrices(self, skin: Json, attributes: Json, world: dict[int, np.ndarray]) -> np.ndarray:
        """Returns one skinning matrix for each vertex."""
        joints = np.array([world[joint] for joint in skin["joints"]])
        if "inverseBindMatrices" in skin:
            binds = self.accessor(skin["inverseBindMatrices"]).reshape(-1, 4, 4).transpose(0, 2, 1)
            joints = joints @ binds[: len(joints)]
        sets = range(sum(name.startswith("JOINTS_") for name in attributes))
        indices = np.hstack([self.accessor(attributes[f"JOINTS_{n}"]) for n in sets]).astype(int)
        weights = np.hstack([self.accessor(attributes[f"WEIGHTS_{n}"]) for n in sets])
        weights = weights / np.maximum(weights.sum(axis=1, keepdims=True), 1e-30)
        return np.einsum("vj,vjrc->vrc", weights, joints[np.where(weights > 0, indices, 0)])

    def positions(self, overrides: Overrides) -> np.ndarray:
        """Returns the position of each corner of each triangle, in scene space."""
        world = self.world_matrices(overrides)
        found = [np.zeros((0, 3))]
        for index, primitive, instance, corners in self.placements():
            node, attributes = self.json["nodes"][index], primitive["attributes"]
            points = self.accessor(attributes["POSITION"])
            resting = node.get("weights", self.json["meshes"][node["mesh"]].get("weights", []))
            for weight, target in zip(overrides.get((index, "weights"), resting), primitive.get("targets", [])):
                points = points + (weight * self.accessor(target["POSITION"]) if "POSITION" in target else 0)
            matrices = world[index] @ instance
            if "skin" in node and "JOINTS_0" in attributes:
                skinned = self.skin_matrices(self.json["skins"][node["skin"]], attributes, world)
                matrices = np.where(skinned[:, 3:, 3:] > 0, skinned, matrices)
            found.append(((matrices[..., :3, :3] @ points[..., None])[..., 0] + matrices[..., :3, 3])[corners])
        return np.vstack(found)

    def attributes(self) -> np.ndarray:
        """Returns the normal, UV and colour of each corner. Values that the file does not specify are NaN."""
        found = [np.zeros((0, 9))]
        for _, primitive, instance, corners in self.placements():
            rows = np.tile([np.nan] * 5 + [1] * 4, (len(corners), 1))
            for name, first in ("NORMAL", 0), ("TEXCOORD_0", 3), ("COLOR_0", 5):
                if name in primitive["attributes"] and (name != "NORMAL" or np.array_equal(instance, np.eye(4))):
                    values = self.accessor(primitive["attributes"][name])[corners]
                    rows[:, first : first + values.shape[1]] = values
            found.append(rows)
        return np.vstack(found)
