#include "tiles/palette_from_assets.hpp"

#include <tenon/snapping.hpp>
#include <tenon/text.hpp>

#include <algorithm>

namespace tenon::level_tools {
namespace {

TileSlot likely_slot(const std::string& name, const Vec3& size) {
    const std::string words = lower_case(name);
    const float length = std::max(size.x, size.z);
    const float depth = std::min(size.x, size.z);
    if (words.starts_with("floor") || (size.y < depth / 4 && !words.contains("wall"))) {
        return TileSlot::floor;
    }
    if (words.starts_with("pillar") || words.starts_with("column") ||
        (words.starts_with("wall") && (words.contains("corner") || depth > length / 2))) {
        return TileSlot::corner;
    }
    return words.starts_with("wall") || (depth < length / 3 && size.y > length / 2) ? TileSlot::wall
                                                                                    : TileSlot::object;
}

/// Some kits have their pivots at a corner or an edge. A small object's pivot may be where it is mounted.
Vec3 likely_offset(const TileType& type, const Bounds& bounds) {
    const float length = std::max(bounds.size().x, bounds.size().z);
    const Vec3 middle = from_euler_angles({0, type.rotation, 0}) * bounds.center();
    const Vec3 centring = snapped(-middle * Vec3{1, 0, type.slot == TileSlot::wall ? 0 : 1}, 0.01F);
    const bool stays = type.slot == TileSlot::corner || (type.slot == TileSlot::object && length < 1.5F);
    return !stays && glm::length(centring) > 0.25F * length ? centring : Vec3{0};
}

/// Counts how often each length occurs.
class Votes {
public:
    void add(float length) { ++counts_[snapped(length, 0.05F)]; }

    [[nodiscard]] std::optional<float> winner() const {
        const auto best = std::ranges::max_element(counts_, {}, &decltype(counts_)::value_type::second);
        return best != counts_.end() && best->first > 0 ? std::optional{best->first} : std::nullopt;
    }

private:
    std::map<float, int, std::greater<>> counts_;
};

}  // namespace

TilePalette palette_from_assets(const SceneEditor& editor, std::span<const AssetRef> assets) {
    TilePalette palette;
    Votes widths;
    Votes heights;
    for (const AssetRef& asset : assets) {
        const Bounds bounds = editor.asset_bounds(asset);
        if (bounds.empty()) {
            continue;
        }
        const std::string file = asset.path.substr(asset.path.rfind('/') + 1);
        const std::string stem = file.substr(0, file.find('.'));
        const Vec3 size = bounds.size();
        TileType type{.asset = {asset}, .slot = likely_slot(stem, size)};
        type.rotation = type.slot == TileSlot::wall && size.z > size.x ? 90 : 0;
        type.offset = likely_offset(type, bounds);
        if (type.slot == TileSlot::floor || type.slot == TileSlot::wall) {
            widths.add(std::max(size.x, size.z));
        }
        if (type.slot == TileSlot::wall) {
            heights.add(size.y);
        }
        palette.tiles.emplace(palette.tiles.contains(stem) ? asset.path : stem, type);
    }
    const float width = widths.winner().value_or(1);
    palette.cell_size = {width, heights.winner().value_or(width), width};
    return palette;
}

}  // namespace tenon::level_tools
