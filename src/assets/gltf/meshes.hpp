// Reads a glTF file's meshes into a model. Each is read on first use.
#pragma once

#include "assets/gltf/draco.hpp"
#include "assets/gltf/materials.hpp"

namespace tenon::gltf {

/// A triangle primitive that has been added to the model.
struct Primitive {
    std::size_t mesh = 0;
    std::size_t material = 0;

    /// For each joint of the mesh, its index in a skin, or -1 for none. Several skins can use one mesh.
    std::vector<int> skin_joints;
};

class MeshReader {
public:
    /// `file` and `model` must outlive the reader.
    MeshReader(File& file, ImportedModel& model, DracoDecoder decode_draco)
        : file_(&file), model_(&model), decode_draco_(std::move(decode_draco)), materials_(file, model) {}

    /// `index` refers to a mesh. Points and lines are skipped with a warning.
    [[nodiscard]] const std::vector<Primitive>& use(const Field& index);

    /// Adds a mesh that contains one copy of the mesh `original` for each transform, and returns its index.
    [[nodiscard]] std::size_t add_instances(std::size_t original, std::span<const Mat4> transforms);

private:
    [[nodiscard]] std::optional<Primitive> read(const Field& primitive,
                                                std::span<const std::string> target_names);
    void count_vertices(std::size_t vertices);

    File* file_;
    ImportedModel* model_;
    DracoDecoder decode_draco_;
    MaterialReader materials_;
    std::map<std::size_t, std::vector<Primitive>> meshes_;
    std::size_t vertices_ = 0;
};

/// Returns unique names for the morph targets of a glTF mesh. Targets without a name are numbered.
[[nodiscard]] std::vector<std::string> target_names_of(const Field& mesh);

}  // namespace tenon::gltf
