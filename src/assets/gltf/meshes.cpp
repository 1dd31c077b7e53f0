#include "assets/gltf/meshes.hpp"

#include "assets/import/mesh_processing.hpp"
#include "assets/import/model_builder.hpp"

#include <tenon/pose.hpp>
#include <tenon/text.hpp>

namespace tenon::gltf {
namespace {

enum Mode : std::uint8_t { triangles = 4, triangle_strip = 5, triangle_fan = 6 };

/// The attributes and indices of one primitive, from its accessors or from Draco.
class PrimitiveData {
public:
    PrimitiveData(File& file, const Field& primitive, const DracoDecoder& decode_draco)
        : file_(&file), primitive_(primitive),
          vertices_(primitive["attributes"]["POSITION"].in(file["accessors"])["count"].whole()) {
        if (const Field compressed = primitive.extension(draco_extension)) {
            if (!decode_draco) {
                compressed.refuse("is not listed in 'extensionsUsed'");
            }
            draco_ = decode_draco(file.view(compressed["bufferView"]));
            if (!draco_ || draco_->attributes.empty()) {
                compressed.refuse("has data that cannot be decompressed");
            }
            // Some exporters write the wrong count in the accessor.
            vertices_ = draco_->attributes.begin()->second.size();
        }
    }

    [[nodiscard]] std::size_t vertices() const { return vertices_; }
    [[nodiscard]] bool has(const std::string& name) const { return bool{primitive_["attributes"][name]}; }

    /// Returns one element for each vertex, or no elements if the primitive does not have the attribute.
    [[nodiscard]] Elements<float> attribute(const std::string& name, Types types) const {
        const Field index = primitive_["attributes"][name];
        const Field id = primitive_.extension(draco_extension)["attributes"][name];
        if (!index || !id) {
            return from_accessor(index, types);
        }
        const auto found = draco_->attributes.find(id.whole());
        if (found == draco_->attributes.end()) {
            id.refuse("is not in the Draco data");
        }
        Elements elements = found->second;
        normalize(index.in((*file_)["accessors"]), elements.numbers);
        return elements;
    }

    [[nodiscard]] Elements<float> from_accessor(const Field& index, Types types) const {
        Elements elements = index ? read_floats(*file_, index, types) : Elements<float>{};
        if (index && elements.size() != vertices_) {
            index.refuse(concat("has ", elements.size(), " elements for ", vertices_, " vertices"));
        }
        return elements;
    }

    /// Returns three indices for each triangle.
    [[nodiscard]] std::vector<std::uint32_t> triangle_indices(std::size_t mode) const {
        std::vector<std::uint32_t> listed;
        if (draco_) {
            listed = draco_->indices;
        } else if (primitive_["indices"]) {
            listed = read_integers(*file_, primitive_["indices"], {"SCALAR"}).numbers;
        } else {
            listed.assign_range(std::views::iota(0U, static_cast<std::uint32_t>(vertices_)));
        }
        if (!listed.empty() && std::ranges::max(listed) >= vertices_) {
            primitive_["indices"].refuse(
                concat("uses vertex ", std::ranges::max(listed), " of only ", vertices_));
        }
        if (draco_ || mode == triangles) {
            listed.resize(listed.size() - (listed.size() % 3));
            return listed;
        }
        std::vector<std::uint32_t> indices;
        for (std::size_t first = 0; first + 2 < listed.size(); ++first) {
            const std::size_t odd = first % 2;
            indices.append_range(
                mode == triangle_fan
                    ? std::array{listed[first + 1], listed[first + 2], listed[0]}
                    : std::array{listed[first], listed[first + 1 + odd], listed[first + 2 - odd]});
        }
        return indices;
    }

private:
    File* file_;
    Field primitive_;
    std::size_t vertices_;
    std::optional<DracoMesh> draco_;
};

std::vector<Vertex> read_vertices(const PrimitiveData& data, const std::array<std::size_t, 2>& uv_sets) {
    std::vector<Vertex> vertices(data.vertices());
    const auto fill = [&](const std::string& name, Types types, auto member) {
        const Elements elements = data.attribute(name, types);
        for (std::size_t index = 0; index < elements.size(); ++index) {
            vertices[index].*member = elements.at(index, vertices[index].*member);
        }
    };
    const std::string first_uv = concat("TEXCOORD_", uv_sets[0]);
    const std::string second_uv = concat("TEXCOORD_", uv_sets[1]);
    fill("POSITION", {"VEC3"}, &Vertex::position);
    fill("NORMAL", {"VEC3"}, &Vertex::normal);
    fill("TANGENT", {"VEC4", "VEC3"}, &Vertex::tangent);
    fill("COLOR_0", {"VEC4", "VEC3"}, &Vertex::color);
    fill(first_uv, {"VEC2"}, &Vertex::uv);
    fill(data.has(second_uv) ? second_uv : first_uv, {"VEC2"}, &Vertex::second_uv);
    return vertices;
}

SkinBuilder::Skin read_skin(const PrimitiveData& data, const Field& primitive, ImportedModel& model) {
    SkinBuilder skin{data.vertices()};
    for (int set = 0; data.has(concat("JOINTS_", set)); ++set) {
        const Elements joints = data.attribute(concat("JOINTS_", set), {"VEC4"});
        const Elements weights = data.attribute(concat("WEIGHTS_", set), {"VEC4"});
        if (joints.width != weights.width || joints.size() != weights.size()) {
            primitive.refuse("has joints without weights");
        }
        for (std::size_t index = 0; index < joints.numbers.size(); ++index) {
            const float joint = joints.numbers[index];
            if (joint >= 0 && joint <= max_mesh_joints) {
                skin.add(index / joints.width, static_cast<std::uint16_t>(joint), weights.numbers[index]);
            } else if (weights.numbers[index] > 0) {
                primitive.refuse("has a joint index that is out of range");
            }
        }
    }
    return std::move(skin).finish(model);
}

std::vector<MorphDelta> read_deltas(const PrimitiveData& data, const Field& target, ImportedModel& model) {
    if (target["TEXCOORD_0"] || target["TEXCOORD_1"] || target["COLOR_0"]) {
        model.warn("its morph targets also change UVs or vertex colours, and those changes are left out");
    }
    const Elements positions = data.from_accessor(target["POSITION"], {"VEC3"});
    const Elements normals = data.from_accessor(target["NORMAL"], {"VEC3"});
    const Elements tangents = data.from_accessor(target["TANGENT"], {"VEC3", "VEC4"});
    std::vector<MorphDelta> deltas;
    for (std::uint32_t vertex = 0; vertex < std::max({positions.size(), normals.size(), tangents.size()});
         ++vertex) {
        const auto change = [&](const Elements<float>& of) {
            return of.size() > 0 ? of.at<Vec3>(vertex) : Vec3{0};
        };
        const MorphDelta delta{vertex, change(positions), change(normals), change(tangents)};
        if (!is_finite(delta.position)) {
            target["POSITION"].refuse("has numbers that are not finite");
        }
        if (delta.position != Vec3{0} || delta.normal != Vec3{0} || delta.tangent != Vec3{0}) {
            deltas.push_back(delta);
        }
    }
    return deltas;
}

}  // namespace

std::vector<std::string> target_names_of(const Field& mesh) {
    std::size_t count = 0;
    for (const Field& primitive : mesh["primitives"].items()) {
        count = std::max(count, primitive["targets"].size());
    }
    const std::span<const Value> given = mesh["extras"].value()["targetNames"].items();
    UniqueNames unique;
    std::vector<std::string> names;
    names.reserve(count);
    for (std::size_t index = 0; index < count; ++index) {
        const std::string name{index < given.size() ? given[index].text() : ""};
        names.push_back(unique.take(name.empty() ? concat("target ", index) : name));
    }
    return names;
}

const std::vector<Primitive>& MeshReader::use(const Field& index) {
    const Field mesh = index.in((*file_)["meshes"]);
    const auto [entry, is_new] = meshes_.try_emplace(index.whole());
    if (is_new) {
        const std::vector<std::string> names = target_names_of(mesh);
        for (const Field& primitive : mesh["primitives"].items()) {
            if (std::optional<Primitive> added = read(primitive, names)) {
                entry->second.push_back(*std::move(added));
            }
        }
    }
    return entry->second;
}

void MeshReader::count_vertices(std::size_t vertices) {
    if (vertices > max_model_vertices - vertices_) {
        file_->refuse(too_many_vertices);
    }
    vertices_ += vertices;
    file_->spend(vertices * sizeof(Vertex));
}

std::optional<Primitive> MeshReader::read(const Field& primitive, std::span<const std::string> target_names) {
    const std::size_t mode = primitive["mode"].whole(triangles);
    if (mode > triangle_fan) {
        primitive["mode"].refuse("is not one of glTF's primitive modes");
    }
    if (mode < triangles) {
        model_->warn(points_and_lines_warning);
    }
    if (mode < triangles || !primitive["attributes"]["POSITION"]) {
        return std::nullopt;
    }
    const PrimitiveData data{*file_, primitive, decode_draco_};
    count_vertices(data.vertices());
    ImportedMesh imported{.mesh = {.indices = data.triangle_indices(mode)},
                          .has_normals = data.has("NORMAL")};
    if (imported.mesh.indices.empty()) {
        return std::nullopt;
    }
    if (!imported.has_normals) {  // Generating normals creates a vertex per corner, in each morph target.
        file_->spend(imported.mesh.indices.size() *
                     (sizeof(Vertex) + (primitive["targets"].size() * sizeof(MorphDelta))));
    }
    const MaterialUse material = materials_.use(primitive["material"]);
    Primitive added{.mesh = model_->meshes.size(), .material = material.index};
    imported.mesh.vertices = read_vertices(data, material.uv_sets);
    if (data.has("JOINTS_0")) {
        SkinBuilder::Skin skin = read_skin(data, primitive, *model_);
        imported.mesh.skin = std::move(skin.weights);
        added.skin_joints = std::move(skin.bones);
    }
    for (const auto& [name, target] : std::views::zip(target_names, primitive["targets"].items())) {
        imported.mesh.morph_targets.push_back({.name = name, .deltas = read_deltas(data, target, *model_)});
    }
    model_->meshes.push_back(std::move(imported));
    return added;
}

std::size_t MeshReader::add_instances(std::size_t original, std::span<const Mat4> transforms) {
    const Mesh& source = model_->meshes[original].mesh;
    count_vertices(source.vertices.size() * transforms.size());
    file_->spend((source.indices.size() * sizeof(Vertex)) * transforms.size());
    Mesh all;
    for (const MorphTarget& target : source.morph_targets) {
        file_->spend((1 + target.deltas.size()) * sizeof(MorphDelta) * transforms.size());
        all.morph_targets.push_back({.name = target.name});
    }
    for (const Mat4& transform : transforms) {
        append_transformed(all, source, transform);
    }
    model_->meshes.push_back({.mesh = std::move(all), .has_normals = model_->meshes[original].has_normals});
    return model_->meshes.size() - 1;
}

}  // namespace tenon::gltf
