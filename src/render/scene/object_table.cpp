#include "render/scene/object_table.hpp"

#include "base/hash.hpp"
#include "render/shading/shader_parser.hpp"

#include <array>
#include <bit>
#include <ranges>

namespace tenon {
namespace {

constexpr int weights_per_matrix = 12;

std::uint64_t hash_texels(std::span<const Vec4> texels) {
    return hash_bytes({reinterpret_cast<const char*>(texels.data()), texels.size_bytes()});
}

}  // namespace

int pose_size_of(const ModelPart& part) {
    return std::max(static_cast<int>(part.joints.size()), 1) +
           ((static_cast<int>(part.morphs.size()) + weights_per_matrix - 1) / weights_per_matrix);
}

ObjectId ObjectTable::add(Entity entity) {
    if (free_ids_.empty()) {
        free_ids_.push_back(static_cast<ObjectId>(objects_.size()));
        objects_.emplace_back();
    }
    const ObjectId id = free_ids_.back();
    free_ids_.pop_back();
    objects_[id].entity = entity;
    return id;
}

void ObjectTable::set(ObjectId id, const std::shared_ptr<BatchGroup>& group, const ObjectSettings& settings) {
    Object& object = objects_[id];
    bool has_changed = object.group != group;
    if (has_changed) {
        object.group = group;
    }
    object.quads = settings.quads;
    has_changed |= texels.write(object.pose, pack_pose(*group->key.model, settings.pose));
    has_changed |= texels.write(object.parameters, pack_parameters(settings.parameters));
    group->has_had_parameters |= object.parameters.count > 0;

    const ObjectRecord record{
        .rows = glm::mat3x4{glm::transpose(settings.matrix)},
        .tint = settings.tint,
        .tiling = settings.tiling,
        .pose = static_cast<float>(object.pose.first),
        .parameters = object.parameters.count > 0 ? static_cast<float>(object.parameters.first) : -1};
    has_changed |= texels.write(object.record, std::bit_cast<std::array<Vec4, 5>>(record));
    object.fingerprint = has_changed ? 0 : object.fingerprint;

    const bool is_faded = !(settings.tint.a >= 1);
    const CullingEntry entry{.center = settings.bounds.center(),
                             .reach = (settings.bounds.size() / 2.0F) + group->margin,
                             .scale = group->level_errors.empty() ? 1 : largest_scale(settings.matrix),
                             .object = id,
                             .record = object.record.first,
                             .group = group->index,
                             .layer = mask_of(settings.layer),
                             .casts_shadow = settings.casts_shadow && !is_faded,
                             .is_faded = is_faded,
                             .has_transparent_parts = group->has_transparent_parts,
                             .has_levels = !group->level_errors.empty() && settings.quads == nullptr,
                             .has_quads = settings.quads != nullptr,
                             .is_submitted = settings.is_submitted};
    std::isfinite(glm::dot(entry.center + entry.reach, Vec3{1})) ? grid.put(entry) : grid.remove(id);
}

void ObjectTable::remove(ObjectId id) {
    Object& object = objects_[id];
    for (TexelRange* range : {&object.record, &object.pose, &object.parameters}) {
        texels.release(*range);
    }
    object = {};
    grid.remove(id);
    free_ids_.push_back(id);
}

std::uint64_t ObjectTable::fingerprint_of(ObjectId id) const {
    const Object& object = objects_[id];
    if (object.fingerprint == 0) {
        // Where the pose and the parameters are stored makes no difference.
        const std::span<const Vec4> record = texels.at(object.record);
        const std::array<Vec4, 1> tiling{Vec4{Vec2{record.back()}, 0, 0}};
        object.fingerprint = object.group->serial;
        for (const std::span<const Vec4> part :
             {record.first(record.size() - 1), std::span<const Vec4>{tiling}, texels.at(object.pose),
              texels.at(object.parameters)}) {
            object.fingerprint = hash_pair(object.fingerprint, hash_texels(part));
        }
    }
    return object.fingerprint;
}

std::span<const Vec4> ObjectTable::pack_pose(const Model& model, const ModelPose* pose) {
    if (pose == nullptr) {
        return {};
    }
    packed_.clear();
    const auto add_rows = [this](const Mat4& matrix) {
        const Mat4 rows = glm::transpose(matrix);
        packed_.insert(packed_.end(), {rows[0], rows[1], rows[2]});
    };
    for (const ModelPart& part : model.parts) {
        const std::size_t end = packed_.size() + (3 * static_cast<std::size_t>(pose_size_of(part)));
        if (part.joints.empty()) {
            add_rows(pose->matrix_of(part));
        }
        for (const SkinJoint& joint : part.joints) {
            add_rows(pose->matrix_of(joint));
        }
        const std::size_t first_weight = packed_.size();
        packed_.resize(end, Vec4{0});
        for (std::size_t index = 0; index < part.morphs.size(); ++index) {
            packed_[first_weight + (index / 4)][static_cast<int>(index % 4)] =
                pose->weights[part.morphs[index]];
        }
    }
    return packed_;
}

std::span<const Vec4> ObjectTable::pack_parameters(const ShaderParameters* parameters) {
    if (parameters == nullptr) {
        return {};
    }
    packed_.clear();
    for (const auto& [name, value] : *parameters) {
        if (value.type != ShaderValue::Type::texture) {
            packed_.emplace_back(parameter_id(name), 1, 0, 0);
            packed_.push_back(value.numbers);
        }
    }
    if (!packed_.empty()) {
        packed_[packed_.size() - 2].y = 0;
    }
    return packed_;
}

}  // namespace tenon
