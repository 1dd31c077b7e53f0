#include "render/scene/batch_groups.hpp"

#include <algorithm>
#include <ranges>

namespace tenon {
namespace {

std::vector<float> level_errors_of(const Model& model) {
    std::size_t levels = 0;
    for (const ModelPart& part : model.parts) {
        levels = std::max(levels, std::min(part.mesh->levels_of_detail.size(), max_detail_levels - 1));
    }
    std::vector<float> errors(levels);
    for (const ModelPart& part : model.parts) {
        const std::vector<LevelOfDetail>& own = part.mesh->levels_of_detail;
        const float scale = largest_scale(part.transform);
        for (std::size_t level = 0; level < levels && !own.empty(); ++level) {
            errors[level] = std::max(errors[level], scale * own[std::min(level, own.size() - 1)].error);
        }
    }
    return errors;
}

void derive_from_key(BatchGroup& group) {
    group.level_errors = level_errors_of(*group.key.model);
    for (const Material* material : group.key.materials) {
        const MaterialState& state = group.states.emplace_back(state_of(*material));
        group.has_transparent_parts |= state.is_transparent;
        if (const Shader* shader = state.shader.get()) {
            group.margin = std::max(group.margin, shader->modes.margin);
            group.is_animated |= shader->reads_time;
            group.has_animated_shadow |= shader->reads_time && (shader->has_vertex || state.cuts_holes);
        }
    }
}

bool lists_image(const decltype(Material::textures)& textures, const Image& image) {
    return std::ranges::any_of(textures, [&](const auto& entry) { return entry.second.get() == &image; });
}

}  // namespace

std::shared_ptr<BatchGroup> BatchGroups::find(const BatchKey& key) {
    const auto [entry, is_new] = indices_.try_emplace(key, by_index_.size());
    std::uint32_t& index = entry->second;
    if (is_new) {
        if (free_indices_.empty()) {
            by_index_.emplace_back();
        } else {
            index = free_indices_.back();
            free_indices_.pop_back();
        }
        by_index_[index] = std::make_shared<BatchGroup>(key, index, ++serial_);
        derive_from_key(*by_index_[index]);
        for (const Material* material : key.materials) {
            if (material->shader && material->shader->has_post_process) {
                misused_.push_back(material->name);
            }
        }
    }
    return by_index_[index];
}

void BatchGroups::collect() {
    for (std::shared_ptr<BatchGroup>& group : std::views::reverse(by_index_)) {
        if (group.use_count() == 1) {
            free_indices_.push_back(group->index);
            indices_.erase(group->key);
            group.reset();
        }
    }
}

bool BatchGroups::uses(const Image& image) const {
    return std::ranges::any_of(std::views::keys(indices_), [&](const BatchKey& key) {
        return key.texture.get() == &image || lists_image(key.textures, image) ||
               std::ranges::any_of(key.materials,
                                   [&](const Material* each) { return uses_image(*each, image); });
    });
}

const std::vector<std::uint32_t>& indices_at(const Mesh& mesh, std::size_t level) {
    level = std::min(level, mesh.levels_of_detail.size());
    return level == 0 ? mesh.indices : mesh.levels_of_detail[level - 1].indices;
}

bool uses_image(const Material& material, const Image& image) {
    return lists_image(material.textures, image) || std::ranges::any_of(material_maps, [&](auto map) {
               return (material.*map).image.get() == &image;
           });
}

}  // namespace tenon
