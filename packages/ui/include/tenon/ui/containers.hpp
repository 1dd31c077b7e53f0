// The widgets of tenon.ui that arrange their children.
#pragma once

#include <tenon/ui/widget.hpp>

namespace tenon::ui {

/// Arranges its children in a row, a column or a grid. With a `size` of 0, it fits its content. Any other
/// width is fixed. It is invisible, unless it has a colour or a style such as "panel".
class HudLayout : public HudWidget {
public:
    enum class Direction : std::uint8_t { column, row, grid };
    enum class Align : std::uint8_t { stretch, start, center, end };
    enum class Justify : std::uint8_t { start, center, end, space_between };

    HudLayout() { size = Vec2{0}; }

    Direction direction = Direction::column;
    int columns = 2;  ///< For a grid.
    Vec2 padding{0};
    float gap = 12;
    Align align = Align::stretch;      ///< Across its direction, or inside a grid's cell.
    Justify justify = Justify::start;  ///< Along its direction, if no child grows.
    TENON_BUILT_IN_DERIVED_ATTRIBUTES(HudWidget, direction, columns, padding, gap, align, justify)
    static void describe(Description<HudLayout>& type);
};

/// A layout that keeps its size, and scrolls: a row sideways, and a column or a grid up and down.
class HudScrollView : public HudLayout {
public:
    HudScrollView() { size = {360, 240}; }

    ScrollPosition scroll;
    static void describe(Description<HudScrollView>& type);

    [[nodiscard]] float scrolled() const { return scroll.offset; }
    void scroll_to(float distance) { scroll.offset = distance; }
};

/// A modal panel. While it is open, it covers the screen and takes all input to the HUD.
class HudDialog : public HudLayout {
public:
    HudDialog() {
        size = {420, 0};
        padding = Vec2{28};
    }

    bool open = false;        ///< In edit mode, it is also shown while it or a descendant is selected.
    bool cancellable = true;  ///< Escape, the east button or loading a saved game closes it.
    bool pauses_game = false;
    /// An action or a control, such as "key.i". Several have spaces between them.
    std::string opened_by;
    /// The action "pause" opens it. In a project without that action, Escape and the start button do.
    bool opened_by_pause = false;
    CallList on_cancelled;
    TENON_BUILT_IN_DERIVED_ATTRIBUTES(HudLayout, open, cancellable, pauses_game, opened_by, opened_by_pause,
                                      on_cancelled)

    int depth = 0;  ///< The package sets it. A dialog that opened later has a higher one, and a closed one 0.
    TENON_BUILT_IN_STATE(depth)
    static void describe(Description<HudDialog>& type);

    void show() { open = true; }
    void close() { open = false; }

    /// Tells the package about a dialog that is open from the start, so that no frame runs before its pause.
    struct StartedOpen {};

    void on_start() override {
        if (open && !reloading()) {
            world().emit(StartedOpen{});
        }
    }
};

/// Shows one of its children at a time, below a row of tabs.
class HudTabs : public HudValueControl {
public:
    HudTabs() { size = {480, 0}; }

    std::vector<std::string> titles;  ///< One for each child.
    int selected = 0;
    TENON_BUILT_IN_DERIVED_ATTRIBUTES(HudValueControl, titles, selected)
    static void describe(Description<HudTabs>& type);
};

}  // namespace tenon::ui
