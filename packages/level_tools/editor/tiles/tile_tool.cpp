// The tool that paints tiles from a palette.
#include "shared/pointing.hpp"
#include "tiles/palette_from_assets.hpp"
#include "tiles/tile_brush.hpp"
#include "tiles/tile_patterns.hpp"

#include <algorithm>

namespace tenon::level_tools {
namespace {

enum class TileMode : std::uint8_t { paint, line, rectangle, fill, erase, pick };

const std::array<InspectorLayout::Choice, 6>& tile_modes() {
    static const std::array<InspectorLayout::Choice, 6> modes{{{"Paint", "paintbrush"},
                                                               {"Line", "slash"},
                                                               {"Rectangle", "vector-square"},
                                                               {"Fill", "fill-drip"},
                                                               {"Erase", "eraser"},
                                                               {"Pick", "eye-dropper"}}};
    return modes;
}

class TileTool final : public EditorToolPlugin {
public:
    TENON_ATTRIBUTES(palette_, tile_, mode_, level_, turns_)

    ToolInfo info() override {
        return {.title = "Tiles",
                .icon = "table-cells",
                .shortcut = "G",
                .tooltip = "Hold Shift to erase, or Ctrl to pick a tile.",
                .keys = {{"R", "Rotate", [this] { turns_ = (turns_ + 1) % 4; }},
                         {"PgUp", "Level up", [this] { set_level(level_ + 1); }},
                         {"PgDown", "Level down", [this] { set_level(level_ - 1); }},
                         {"M", "Next mode",
                          [this] { mode_ = static_cast<TileMode>((std::to_underlying(mode_) + 1) % 6); }}}};
    }

    void on_inspect(InspectorLayout& layout) override {
        if (DataRef<TilePalette> shown = palette(); layout.field("Palette", shown)) {
            palette_ = shown;
            if (const Entity selected = editor().selected_with<TileMap>()) {
                selected.get<TileMap>()->palette = shown;
            }
        }
        if (palette()->tiles.empty()) {
            layout.note(
                "Select the models or prefabs of a kit in the Assets panel, and make a palette from them.");
        } else {
            layout.note(map() ? concat("Paints on ", quote(map().name()), '.')
                              : "The first stroke makes a new map.");
            choose_mode(layout, tile_modes(), mode_);
            if (int level = level_;
                layout.field("Level", level, {.tooltip = "The storey that is painted."})) {
                set_level(level);
            }
            choose_tile(layout);
        }
        if ((palette()->tiles.empty() || editor().selected_assets().size() > 1) &&
            layout.button("New Palette from Selected Assets")) {
            create_palette();
        }
    }

    [[nodiscard]] std::string gesture_label() const override {
        return is_erasing() ? "Erase Tiles" : "Paint Tiles";
    }

    void on_hover(const ToolPointer& pointer) override {
        pointer_ = pointer;
        const bool needs_tile = mode_ == TileMode::erase || is_picking();
        const auto* tile = needs_tile ? tile_under_pointer().read<Tile>() : nullptr;
        slot_ = tile != nullptr ? tile->slot : brush().type.slot;
        under_ =
            tile != nullptr
                ? std::optional{palette()->place_near(slot_, tile->transform().position() - tile->offset)}
                : std::nullopt;
    }

    void on_press(const ToolPointer& pointer) override {
        on_hover(pointer);
        if (is_picking()) {
            pick_tile();
        } else if (!brush().name.empty()) {
            last_ = aimed();
            start_ = under_ ? under_ : last_;
            apply_stroke(start_ ? std::vector{*start_} : std::vector<TilePlace>{});
        }
    }

    void on_drag(const ToolPointer& pointer) override {
        pointer_ = pointer;
        const std::optional<TilePlace> now = aimed();
        if (now && start_ && last_ && now->cell != last_->cell) {
            // A stroke of walls keeps to the line on which it began.
            const TilePlace from = slot_ == TileSlot::wall ? *start_ : *last_;
            last_ = now;
            apply_stroke(line_of_tiles(from, *now).value_or(std::vector<TilePlace>{}));
        }
    }

    void on_release(const ToolPointer& /*pointer*/) override {
        const TilePattern pattern = start_ && !is_freehand() ? planned() : std::vector<TilePlace>{};
        if (pattern) {
            const bool is_outline =
                mode_ != TileMode::line && (slot_ == TileSlot::wall || slot_ == TileSlot::corner);
            apply(*pattern, is_outline);  // An outline keeps the doors and windows that are in it.
        } else {
            editor().log_warning(pattern.error());
        }
        on_cancel();
    }

    bool on_cancel() override {
        under_.reset();
        return std::exchange(start_, {}).has_value();
    }

    void on_overlay(ToolOverlay& overlay) override {
        constexpr int most_ghosts = 400;
        const TileBrush current = brush();
        slot_ = start_ || under_ ? slot_ : current.type.slot;
        const std::optional<TilePlace> place = under_ && !start_ ? under_ : aimed();
        if (!place || current.name.empty()) {
            return;
        }
        const Mat4 to_world = map().read_transform().world_matrix();
        const bool shows_pattern = start_ && !is_freehand() && mode_ != TileMode::fill;
        std::vector<TilePlace> places =
            shows_pattern ? planned().value_or(std::vector{*place}) : std::vector{*place};
        places.resize(std::min<std::size_t>(places.size(), most_ghosts));
        draw_tile_grid(overlay, *current.palette, to_world, place->cell);
        if (is_erasing() || is_picking()) {
            outline_slots(overlay, *current.palette, to_world, places,
                          is_picking() ? guide_color : erase_color);
            return;
        }
        outline_slots(overlay, *current.palette, to_world, {&*place, 1}, guide_color);
        for (const TilePlace& each : places) {
            Pose pose = current.pose_at(each);
            pose.position.y += 0.01F;  // It would flicker over a tile of the same shape.
            overlay.preview(current.type.asset, to_world * to_matrix(pose), ghost_color);
        }
    }

private:
    /// Returns the selected map, or else the active scene's first one that has the tool's palette.
    [[nodiscard]] Entity map() const {
        Entity found = editor().selected_with<TileMap>();
        editor().world().each<const TileMap>([&](Entity entity, const TileMap& each) {
            const bool fits = entity.scene() == editor().active_scene() &&
                              (!palette_ || is_same_asset(each.palette, palette_));
            found = !found && fits ? entity : found;
        });
        return found;
    }

    [[nodiscard]] DataRef<TilePalette> palette() const {
        const auto* found = map().read<TileMap>();
        return found != nullptr && found->palette ? found->palette : palette_;
    }

    /// The brush has no name if the palette has no tiles.
    [[nodiscard]] TileBrush brush() const {
        const TilePalette& values = *palette();
        const auto chosen = values.tiles.contains(tile_) ? values.tiles.find(tile_) : values.tiles.begin();
        return chosen != values.tiles.end() ? TileBrush{&values, chosen->first, chosen->second, turns_}
                                            : TileBrush{&values};
    }

    [[nodiscard]] bool is_erasing() const {
        return mode_ == TileMode::erase || (pointer_ && pointer_->shift);
    }
    [[nodiscard]] bool is_picking() const {
        return mode_ == TileMode::pick || (pointer_ && pointer_->control);
    }
    [[nodiscard]] bool is_freehand() const { return mode_ == TileMode::paint || mode_ == TileMode::erase; }

    void set_level(int level) { level_ = start_ ? level_ : std::clamp(level, -1000, 1000); }

    [[nodiscard]] std::optional<TilePlace> aimed() const {
        const Transform& space = map().read_transform();
        const Vec3 floor{0, static_cast<float>(level_) * palette()->usable_cell_size().y, 0};
        const std::optional<Vec3> point =
            pointer_ ? pointer_->on_plane(space.to_world_point(floor), space.up()) : std::nullopt;
        return point.transform(
            [&](const Vec3& at) { return palette()->place_near(slot_, space.to_local_point(at)); });
    }

    [[nodiscard]] Entity tile_under_pointer() const {
        const Entity owner = map();
        Entity found = editor().pick(pointer_.value().ray).value_or(PickedSurface{}).entity;
        while (found && found.parent() != owner) {
            found = found.parent();
        }
        return owner ? found : Entity{};
    }

    [[nodiscard]] TilePattern planned() const {
        const TilePlace& from = start_.value();
        if (mode_ == TileMode::fill) {
            return map() ? fill_of_tiles(*map().read<TileMap>(), from)
                         : std::unexpected{"there is nothing to fill yet; paint a floor or some walls first"};
        }
        const TilePlace to = aimed().value_or(from);
        return mode_ == TileMode::line ? line_of_tiles(from, to) : rectangle_of_tiles(from, to);
    }

    void apply_stroke(const std::vector<TilePlace>& places) {
        if (is_freehand()) {
            apply(places, false);
        }
    }

    void apply(const std::vector<TilePlace>& places, bool keeps_others) {
        Entity target = map();
        if (places.empty() || (is_erasing() && !target)) {
            return;
        }
        if (is_erasing()) {
            for (const TilePlace& place : places) {
                target.read<TileMap>()->erase_tile(place);
            }
            return;
        }
        if (!target || !target.read<TileMap>()->palette) {
            target = target ? target : create_root(editor(), "Tile Map");
            target.add<TileMap>()->palette = palette_;
        }
        brush().paint(editor(), target, places, keeps_others);
    }

    void pick_tile() {
        if (const Entity tile = tile_under_pointer();
            under_ && palette()->tiles.contains(tile.read<Tile>()->type)) {
            tile_ = tile.read<Tile>()->type;
            level_ = under_->cell.y;
            turns_ = brush().turns_of(tile, *under_);
            mode_ = mode_ == TileMode::pick ? TileMode::paint : mode_;
        }
    }

    void choose_tile(InspectorLayout& layout) {
        const TileBrush current = brush();
        layout.field("Search", search_,
                     {.tooltip = "A part of a tile's name, or floor, wall, corner or object."});
        std::vector<InspectorLayout::Choice> choices;
        for (const auto& [name, type] : current.palette->tiles) {
            constexpr std::array slots{"floor", "wall", "corner", "object"};
            if (lower_case(concat(name, ' ', slots.at(std::to_underlying(type.slot))))
                    .contains(lower_case(search_))) {
                choices.push_back({.label = name, .asset = type.asset});
            }
        }
        const Vec3 size = glm::max(editor().asset_bounds(current.type.asset).size(), 0.0F);
        layout.note(concat(current.name, ", ", metres_text(snapped(size.x, 0.1F)), " by ",
                           metres_text(snapped(size.z, 0.1F))));
        auto chosen = static_cast<int>(
            std::ranges::find(choices, current.name, &InspectorLayout::Choice::label) - choices.begin());
        if (layout.choice({}, choices, chosen)) {
            tile_ = choices.at(static_cast<std::size_t>(chosen)).label;
            turns_ = 0;
            mode_ = mode_ == TileMode::erase || mode_ == TileMode::pick ? TileMode::paint : mode_;
        }
    }

    void create_palette() {
        const std::vector<AssetRef> assets = editor().selected_assets();
        const TilePalette made = palette_from_assets(editor(), assets);
        if (made.tiles.empty()) {
            editor().log_warning("select some models or prefabs in the Assets panel first");
            return;
        }
        const std::string& path = assets.front().path;
        palette_ =
            editor().create_data(concat(path.substr(0, path.rfind('/') + 1), "Tile Palette.data"), made);
        editor().select({});
    }

    DataRef<TilePalette> palette_;  // For a new map.
    std::string tile_;
    TileMode mode_ = TileMode::paint;
    int level_ = 0;
    int turns_ = 0;

    std::string search_;
    std::optional<ToolPointer> pointer_;
    TileSlot slot_ = TileSlot::floor;  // The brush's, or that of the tile at which erasing began.
    std::optional<TilePlace> under_;   // The tile under the pointer, for erasing and picking.
    std::optional<TilePlace> start_;   // Set during a gesture.
    std::optional<TilePlace> last_;
};
TENON_EDITOR_TOOL(TileTool);

}  // namespace
}  // namespace tenon::level_tools
