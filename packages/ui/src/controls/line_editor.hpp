// Editing the text of a HudTextField. Positions count code points, and a caret stops only between graphemes.
#pragma once

#include "theme/style.hpp"

#include <tenon/ui/controls.hpp>

namespace tenon::ui {

/// A field's text as it is on the screen. Its lengths are units, and it is never mirrored.
class ShownLine {
public:
    /// `composition` is inserted at the caret.
    ShownLine(const HudTextField& field, const HudPart& part, std::string_view composition = {});

    /// Returns the nearest stop to that place on the screen.
    [[nodiscard]] std::size_t position_at(float x) const;
    [[nodiscard]] float x_of(std::size_t position) const;

    /// Returns the next stop in the text's own order, or the same position if there is none.
    [[nodiscard]] std::size_t step(std::size_t position, bool forwards, bool by_word) const;

    /// Returns whether a move to the right goes forwards in the text.
    [[nodiscard]] bool runs_rightwards() const { return cells_.empty() || !cells_.front().right_to_left; }

    /// Returns where the graphemes between two positions are.
    [[nodiscard]] std::vector<PixelRect> rects_between(std::size_t first, std::size_t last) const;

    Style style;
    PixelRect inner;
    std::shared_ptr<const TextBlock> block;
    PixelRect rect;   ///< Of the whole text.
    float shift = 0;  ///< How far it is scrolled to show the caret.
    std::size_t length = 0;

private:
    std::vector<Grapheme> cells_;  // With positions in place of bytes.
};

/// The changes to a field's text and selection.
class LineEditor {
public:
    explicit LineEditor(HudTextField& field);

    void move_to(std::size_t position, bool extends);
    void select_all();
    [[nodiscard]] bool has_selection() const { return editing_->caret != editing_->anchor; }
    [[nodiscard]] std::string selection() const;

    /// Replaces the selection with as much of the text as fits.
    void insert(std::string_view text);

    /// Changes the character before the caret to the next or the previous one of a short alphabet.
    void spell(int steps);

private:
    HudTextField* field_;
    HudTextField::Editing* editing_;
};

}  // namespace tenon::ui
