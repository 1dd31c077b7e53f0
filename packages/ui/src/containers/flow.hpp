// Measuring and placing the children of a HudLayout.
#pragma once

#include <tenon/hud_behavior.hpp>
#include <tenon/ui/containers.hpp>

namespace tenon::ui {

/// All its lengths include the padding.
class Flow {
public:
    Flow(const HudLayout& layout, HudChildren& children);

    [[nodiscard]] float width() const;
    [[nodiscard]] float height(float width) const;
    void place(const PixelRect& rect) const;

private:
    struct Span {
        float start = 0;
        float length = 0;
    };

    /// A column or a row.
    struct Track : Span {
        float grow = 0;
    };

    [[nodiscard]] std::size_t column_count() const;
    [[nodiscard]] std::vector<Track> columns_in(float width) const;
    [[nodiscard]] std::vector<Track> rows_in(std::span<const Track> columns, float height) const;
    void spread(std::span<Track> tracks, float room, int axis) const;
    static void shrink(std::span<Track> tracks, float excess);
    [[nodiscard]] Span aligned(const Span& cell, float wanted) const;
    [[nodiscard]] Span across_cell(std::size_t child, const Span& cell) const;

    const HudLayout* layout_;
    HudChildren* children_;
    std::size_t count_;
    bool is_row_;
    bool is_column_;
};

}  // namespace tenon::ui
