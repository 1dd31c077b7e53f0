#include "controls/line_editor.hpp"

#include "theme/painting.hpp"

#include <algorithm>
#include <ranges>

namespace tenon::ui {
namespace {

bool starts_code_point(char byte) {
    return (static_cast<unsigned char>(byte) & 0xC0U) != 0x80U;
}

std::size_t code_points_in(std::string_view text) {
    return static_cast<std::size_t>(std::ranges::count_if(text, starts_code_point));
}

std::size_t byte_of(std::string_view text, std::size_t position) {
    const auto* const found =
        std::ranges::find_if(text, [&](char byte) { return starts_code_point(byte) && position-- == 0; });
    return static_cast<std::size_t>(found - text.begin());
}

}  // namespace

ShownLine::ShownLine(const HudTextField& field, const HudPart& part, std::string_view composition)
    : style(part, field, StyleKind::field), inner(part.rect.inset({style.padding.x, 2})) {
    std::string text = field.text;
    text.insert(byte_of(text, field.editing.caret), composition);
    std::ranges::replace(text, '\n', ' ');
    length = code_points_in(text);
    if (field.secret) {
        text.assign_range(std::views::join(std::views::repeat(std::string_view{"•"}, length)));
    }
    block = plain_text(part, style, text);
    std::size_t position = 0;
    for (Grapheme each : block->graphemes()) {
        const std::size_t count =
            code_points_in(std::string_view{text}.substr(each.begin, each.end - each.begin));
        each.begin = position;
        each.end = position += count;
        each.rect = {each.rect.corner / part.scale, each.rect.size / part.scale};
        cells_.push_back(each);
    }

    const float width = block->size().x / part.scale;
    const float spare = inner.size.x - width;
    rect = {{0, inner.corner.y}, {width, inner.size.y}};
    if (spare < 0) {
        const float caret = x_of(part.is_captured ? field.editing.caret + code_points_in(composition) : 0);
        shift = std::clamp(std::clamp(field.editing.shift, caret - inner.size.x, caret), 0.0F, -spare);
    }
    rect.corner.x = inner.corner.x + (spare >= 0 && part.is_mirrored ? spare : -shift);
}

float ShownLine::x_of(std::size_t position) const {
    // The caret follows the grapheme before it, so that it stays with what has just been typed.
    const auto after =
        std::ranges::find_if(cells_, [&](const Grapheme& each) { return each.end >= position; });
    if (cells_.empty()) {
        return rect.corner.x;
    }
    const Grapheme& cell = after != cells_.end() ? *after : cells_.back();
    return rect.corner.x + cell.rect.corner.x + ((position > 0) != cell.right_to_left ? cell.rect.size.x : 0);
}

std::size_t ShownLine::position_at(float x) const {
    std::size_t best = 0;
    float least = std::abs(x_of(0) - x);
    for (const Grapheme& each : cells_) {
        const float edge = rect.corner.x + each.rect.corner.x + (each.right_to_left ? 0 : each.rect.size.x);
        if (std::abs(edge - x) < least) {
            least = std::abs(edge - x);
            best = each.end;
        }
    }
    return best;
}

std::size_t ShownLine::step(std::size_t position, bool forwards, bool by_word) const {
    std::size_t before = 0;
    for (const Grapheme& each : cells_) {
        if (!by_word || each.starts_word) {
            if (forwards && each.begin > position) {
                return each.begin;
            }
            before = each.begin < position ? each.begin : before;
        }
    }
    return forwards ? length : before;
}

std::vector<PixelRect> ShownLine::rects_between(std::size_t first, std::size_t last) const {
    std::vector<PixelRect> rects;
    const float height = std::min(style.font_size * 1.3F, inner.size.y);
    for (const Grapheme& each : cells_) {
        if (each.begin < std::min(first, last) || each.end > std::max(first, last)) {
            continue;
        }
        const PixelRect own{{rect.corner.x + each.rect.corner.x, inner.center().y - (height / 2)},
                            {each.rect.size.x, height}};
        // Neighbours are joined, so that no seams show.
        if (PixelRect* previous = rects.empty() ? nullptr : &rects.back();
            previous != nullptr &&
            std::abs(previous->center().x - own.center().x) < ((previous->size.x + own.size.x) / 2) + 1) {
            *previous = {glm::min(previous->corner, own.corner), {previous->size.x + own.size.x, height}};
        } else {
            rects.push_back(own);
        }
    }
    return rects;
}

LineEditor::LineEditor(HudTextField& field) : field_(&field), editing_(&field.editing) {
    // Code may have shortened the text.
    const std::size_t length = code_points_in(field.text);
    editing_->caret = std::min(editing_->caret, length);
    editing_->anchor = std::min(editing_->anchor, length);
}

void LineEditor::move_to(std::size_t position, bool extends) {
    editing_->caret = position;
    editing_->anchor = extends ? editing_->anchor : position;
}

void LineEditor::select_all() {
    editing_->anchor = 0;
    editing_->caret = code_points_in(field_->text);
}

std::string LineEditor::selection() const {
    const auto [first, last] = std::minmax(editing_->caret, editing_->anchor);
    const std::size_t start = byte_of(field_->text, first);
    return field_->text.substr(start, byte_of(field_->text, last) - start);
}

void LineEditor::insert(std::string_view text) {
    constexpr int longest_text = 1000;
    std::string& whole = field_->text;
    const std::size_t first = std::min(editing_->caret, editing_->anchor);
    whole.erase(byte_of(whole, first), selection().size());
    const auto most = static_cast<std::size_t>(std::clamp(field_->max_length, 0, longest_text));
    text = text.substr(0, byte_of(text, most - std::min(code_points_in(whole), most)));
    whole.insert(byte_of(whole, first), text);
    move_to(first + code_points_in(text), false);
}

void LineEditor::spell(int steps) {
    constexpr std::string_view alphabet =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZ abcdefghijklmnopqrstuvwxyz0123456789-_.";
    editing_->anchor = editing_->caret - std::min<std::size_t>(editing_->caret, 1);
    const std::size_t current = has_selection() ? alphabet.find(selection()) : std::string_view::npos;
    const std::size_t next = current == std::string_view::npos
                                 ? 0
                                 : (current + (steps > 0 ? 1 : alphabet.size() - 1)) % alphabet.size();
    insert(alphabet.substr(next, 1));
}

}  // namespace tenon::ui
