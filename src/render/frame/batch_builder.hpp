// Groups the objects of one pass into draw calls, and picks their levels of detail. Does not need OpenGL.
#pragma once

#include "render/scene/object_table.hpp"
#include "render/view/view.hpp"

namespace tenon {

/// One draw call: a part of a model, for several objects or for the quads of one.
struct Batch {
    const BatchGroup* group = nullptr;
    std::size_t part = 0;
    std::size_t level = 0;  ///< The level of detail. 0 is the full mesh.
    int matrix_offset = 0;  ///< The offset of the part's matrices within a pose.

    /// A range of BatchBuilder::indices(), which has the objects' records, or the order of sorted quads.
    std::size_t first = 0;
    std::size_t count = 0;

    const QuadDraw* quads = nullptr;
    std::uint32_t quad_object = 0;  ///< The record of the object that the quads belong to.
    bool is_sorted = false;  ///< If false, the quads are drawn in their own order, and `first` is unused.
    bool is_faded = false;

    [[nodiscard]] const ModelPart& model_part() const { return group->key.model->parts[part]; }
    [[nodiscard]] const Material& material() const { return *group->key.materials[part]; }
    [[nodiscard]] const MaterialState& state() const { return group->states[part]; }

    /// Returns whether it fades where it meets the scene behind it.
    [[nodiscard]] bool is_soft() const {
        return quads != nullptr && quads->softness > 0 && state().is_transparent;
    }
};

class BatchBuilder {
public:
    /// Which parts of a model a pass draws.
    enum class Parts : std::uint8_t { opaque, transparent, all };

    /// Starts a view. `detail_error` is in pixels.
    void begin(const ObjectTable& objects, const View& view, float detail_error);

    /// Returns the coarsest level of detail that looks like the full model in the view.
    [[nodiscard]] std::size_t level_of(const CullingEntry& entry) const {
        return entry.has_levels ? level_by_distance(entry) : 0;
    }

    /// Adds an object to the current pass.
    [[gnu::always_inline]] void add(const CullingEntry& entry, std::size_t level) {
        if (entry.has_quads) [[unlikely]] {
            with_quads_.push_back(&entry);
            return;
        }
        const std::size_t index = (entry.group * max_detail_levels) + level;
        if (buckets_[index].empty()) [[unlikely]] {
            used_buckets_.push_back(index);
        }
        buckets_[index].push_back(entry.record);
    }

    /// Ends the current pass, and returns its draw calls.
    [[nodiscard]] std::vector<Batch> finish(Parts parts);

    /// Returns draw calls that draw the transparent parts of these objects from back to front.
    [[nodiscard]] std::vector<Batch> sort_transparent(std::span<const CullingEntry* const> entries);

    [[nodiscard]] std::span<const std::uint32_t> indices() const { return indices_; }

private:
    [[nodiscard]] std::size_t level_by_distance(const CullingEntry& entry) const;
    [[nodiscard]] Batch quad_batch(const CullingEntry& entry, bool may_sort);

    const ObjectTable* objects_ = nullptr;
    Vec3 camera_{0};
    Vec3 forward_{0};
    bool is_orthographic_ = false;
    float allowed_error_ = 0;  // In metres. In perspective, that is at a distance of 1 m.

    std::vector<std::vector<std::uint32_t>> buckets_;  // By group and level.
    std::vector<std::size_t> used_buckets_;
    std::vector<const CullingEntry*> with_quads_;
    std::vector<std::uint32_t> indices_;
};

}  // namespace tenon
