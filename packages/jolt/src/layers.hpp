// Decides which bodies Jolt tests against each other.
//
// Jolt's object layers have too few bits for a layer and a mask, so each combination in use gets a number.
#pragma once

#include <Jolt/Jolt.h>

#include <tenon/physics_layers.hpp>

#include <Jolt/Physics/Collision/BroadPhase/BroadPhaseLayer.h>
#include <Jolt/Physics/Collision/ObjectLayer.h>

#include <map>
#include <optional>
#include <tuple>
#include <vector>

namespace tenon::jolt {

/// The broad phase's trees. The tree of static bodies is rarely rebuilt, and the solver never sees the tree
/// of triggers.
enum class Tree : std::uint8_t { fixed, moving, triggers };

class Layers final : public JPH::BroadPhaseLayerInterface,
                     public JPH::ObjectVsBroadPhaseLayerFilter,
                     public JPH::ObjectLayerPairFilter {
public:
    explicit Layers(const LayerMatrix& matrix) : matrix_(matrix) {}

    /// Returns the object layer for this combination, or nothing if Jolt's object layers have run out.
    [[nodiscard]] std::optional<JPH::ObjectLayer> number_of(Tree tree, int layer, LayerMask mask) {
        if (const auto found = numbers_.find({tree, layer, mask}); found != numbers_.end()) {
            return found->second;
        }
        if (entries_.size() == JPH::cObjectLayerInvalid) {
            return std::nullopt;
        }
        const auto number = static_cast<JPH::ObjectLayer>(entries_.size());
        entries_.push_back({.tree = tree,
                            .layer = layer,
                            .bit = layer_bit(layer),
                            .mask = mask,
                            .meets = mask & matrix_.row(layer)});
        numbers_[{tree, layer, mask}] = number;
        return number;
    }

    /// Returns the layers whose row changed.
    LayerMask set_matrix(const LayerMatrix& matrix) {
        LayerMask changed = 0;
        for (int layer = 0; layer < layer_count; ++layer) {
            changed |= matrix.row(layer) ^ matrix_.row(layer);
        }
        matrix_ = matrix;
        for (Entry& entry : entries_) {
            entry.meets = entry.mask & matrix.row(entry.layer);
        }
        return changed;
    }

    [[nodiscard]] bool is_in(JPH::ObjectLayer number, LayerMask layers) const {
        return (entries_[number].bit & layers) != 0;
    }

    /// Whether two object layers collide, judging only by the layer matrix and the masks.
    [[nodiscard]] bool meet(JPH::ObjectLayer one, JPH::ObjectLayer other) const {
        return is_in(one, entries_[other].meets) && is_in(other, entries_[one].meets);
    }

    [[nodiscard]] static JPH::BroadPhaseLayer broad(Tree tree) {
        return JPH::BroadPhaseLayer{std::to_underlying(tree)};
    }

    [[nodiscard]] JPH::uint GetNumBroadPhaseLayers() const override { return 3; }

    [[nodiscard]] JPH::BroadPhaseLayer GetBroadPhaseLayer(JPH::ObjectLayer number) const override {
        return broad(entries_[number].tree);
    }

    // Jolt calls these only for moving bodies, so two static bodies never collide.
    [[nodiscard]] bool ShouldCollide(JPH::ObjectLayer /*number*/, JPH::BroadPhaseLayer tree) const override {
        return tree != broad(Tree::triggers);
    }

    [[nodiscard]] bool ShouldCollide(JPH::ObjectLayer one, JPH::ObjectLayer other) const override {
        return meet(one, other);
    }

private:
    struct Entry {
        Tree tree = Tree::fixed;
        int layer = 0;
        LayerMask bit = 0;
        LayerMask mask = 0;
        LayerMask meets = 0;
    };

    LayerMatrix matrix_;
    std::vector<Entry> entries_;
    std::map<std::tuple<Tree, int, LayerMask>, JPH::ObjectLayer> numbers_;
};

}  // namespace tenon::jolt
