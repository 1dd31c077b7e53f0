// A drag in the Game view that moves, resizes or reorders a HUD element. All positions are the view's pixels.
#pragma once

#include "authoring/workspace.hpp"
#include "hud/hud.hpp"

namespace tenon {

/// Returns the elements that the edit world shows, with the selected one revealed.
[[nodiscard]] std::vector<PlacedElement> shown_hud_elements(Workspace& workspace, const View& view);

/// A place among the children of a container that arranges them.
struct HudInsertion {
    Location location;
    PixelRect mark;  ///< A thin line at that place.
};

/// Returns nothing unless the pixel is on such a container. `moved` and its descendants are ignored.
[[nodiscard]] std::optional<HudInsertion> hud_insertion_at(std::span<const PlacedElement> elements,
                                                           const Vec2& pixel, Entity moved = {});

class HudDrag {
public:
    explicit HudDrag(Workspace& workspace) : workspace_(&workspace) {}

    [[nodiscard]] static PixelRect handle_of(const PlacedElement& placed);

    /// Selects the element at `pixel`. Pressing the handle of a selected element starts resizing it.
    void press(const View& view, const Vec2& pixel);

    /// The whole drag is one undo step. With `snaps`, edges and centres stick to those of the container and
    /// the siblings.
    void drag(const View& view, const Vec2& pixel, bool snaps);
    void end(bool accepted);

    /// Returns the thin lines that show what it has snapped to, or where it would be inserted.
    [[nodiscard]] std::span<const PixelRect> guides() const { return guides_; }

private:
    struct Held {
        Entity entity;
        std::string type;
        Vec2 pressed{0};
        Vec2 offset{0};
        Vec2 size{0};
        Anchor anchor = Anchor::center;
        PixelRect rect;
        std::vector<PixelRect> neighbours;
        bool is_arranged = false;
        bool sizes = false;
        bool has_moved = false;
    };

    /// Returns the movement, adjusted to the nearest guide on each axis.
    [[nodiscard]] Vec2 snapped(const Held& held, Vec2 way);
    void move_or_resize(const Held& held, const Vec2& pixels);

    Workspace* workspace_;
    std::optional<Held> held_;
    std::optional<HudInsertion> insertion_;
    std::vector<PixelRect> guides_;
};

}  // namespace tenon
