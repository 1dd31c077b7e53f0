"""Compares a model as Tenon imports it with a reference. Each error is a fraction of the model's size."""

import re
from pathlib import Path

import numpy as np

from gltf_spec import Gltf
from tenon_dump import Dump, dump

TOLERANCE = 0.002
LOSSY_TOLERANCE = 0.01  # Draco and meshopt round positions.

# In the ufbx set, these do not match the FBX file of the same name: one is deliberately rotated, and one lacks a mesh.
NO_REFERENCE = {"blender_340_y_up.obj", "blender_340_z_up.obj"}


def size_of(points: np.ndarray) -> float:
    return max(float(np.linalg.norm(np.ptp(points, axis=0))), 1e-9)


def error_in_order(found: np.ndarray, wanted: np.ndarray) -> float:
    if found.shape != wanted.shape:
        return np.inf
    return float(np.abs(found - wanted).max() / size_of(wanted)) if len(wanted) else 0


def error_in_any_order(found: np.ndarray, wanted: np.ndarray) -> float:
    """Returns the largest distance from sampled points of either set to the other set."""
    if len(found) == 0 or len(wanted) == 0:
        return 0 if len(found) == len(wanted) else np.inf
    sets = [np.unique(points, axis=0) for points in (found, wanted)]
    gaps = [
        np.linalg.norm(others - point, axis=1).min()
        for points, others in (sets, sets[::-1])
        for point in points[:: len(points) // 200 + 1]
    ]
    return float(max(gaps) / size_of(wanted))


def gltf_error(program: Path, model: Path, loaded: Dump) -> float | None:
    """Compares the rest pose and three times in each clip. A compressed file is compared with its plain variant."""
    reference = Gltf(model)
    is_lossy = reference.is_compressed()
    if is_lossy:
        plain = [path for kind in ("glTF", "glTF-Binary") for path in model.parent.parent.glob(f"{kind}/{model.stem}.gl*")]
        if not plain or plain[0] == model:
            return None
        reference = Gltf(plain[0])
    if len(loaded.durations) != len(reference.json.get("animations", [])):
        return np.inf
    moments = [(clip, share * length) for clip, length in enumerate(loaded.durations) for share in (0.137, 0.61, 1.01)]
    wanted = [reference.positions({})] + [reference.positions(reference.animated(*moment)) for moment in moments]
    poses = dump(program, model, moments).poses
    if is_lossy:
        return max(map(error_in_any_order, poses, wanted)) * TOLERANCE / LOSSY_TOLERANCE
    attributes = reference.attributes()
    same = attributes.shape == loaded.attributes.shape and not (np.abs(attributes - loaded.attributes) > 1e-3).any()
    return max(map(error_in_order, poses, wanted)) if same else np.inf


def obj_points(path: Path) -> np.ndarray:
    """Returns the vertices that the file's faces use."""
    points: list[list[float]] = []
    used: set[int] = set()
    for line in path.read_text(errors="replace").replace("\\\n", " ").splitlines():
        match line.split("#")[0].split():
            case ["v", x, y, z, *_]:
                points.append([float(x), float(y), float(z)])
            case ["f", *corners] if len(corners) >= 3:
                numbers = [int(corner.split("/")[0]) for corner in corners]
                used.update(number - 1 if number > 0 else len(points) + number for number in numbers)
    return np.array(points).reshape(-1, 3)[sorted(used)]


def fbx_error(program: Path, model: Path, loaded: Dump) -> float | None:
    """Compares with the OBJ files that the same program exported: NAME.obj at rest, and NAME_FRAME.obj in a clip.

    An OBJ file states neither its units nor its time. So this tries the FBX file's units, metres and centimetres,
    and 24 and 30 frames per second counted from 0 or from 1, and uses the best match.
    """
    name = re.sub(r"_\d{4}_(ascii|binary)", "", model.stem)
    spaces = [np.linalg.inv(loaded.from_file).T, np.eye(3), 100 * np.eye(3)]
    errors = []
    for path in model.parent.glob("*.obj"):
        found = re.fullmatch(re.escape(name) + r"(?:_(\d{1,3}))?", path.stem)
        if not found or path.name in NO_REFERENCE or (found[1] and not loaded.durations):
            continue
        frame = int(found[1] or 0)
        clips = range(len(loaded.durations) if found[1] else 0)
        moments = [(clip, (frame - first) / rate) for clip in clips for rate in (24, 30) for first in (0, 1)]
        poses = dump(program, model, moments).poses[1:] if moments else loaded.poses
        wanted = obj_points(path)
        errors.append(min(error_in_any_order(pose @ space, wanted) for pose in poses for space in spaces))
    return max(errors, default=None)


def error_of(program: Path, model: Path, loaded: Dump) -> float | None:
    """Returns None if the model has no reference."""
    match model.suffix.lower():
        case ".gltf" | ".glb":
            return gltf_error(program, model, loaded)
        case ".fbx":
            return fbx_error(program, model, loaded)
        case _:
            return error_in_any_order(loaded.poses[0], obj_points(model))
