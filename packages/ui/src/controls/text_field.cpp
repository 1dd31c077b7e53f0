// HudTextField. It is being edited while it has the capture.
#include "binding/changes.hpp"
#include "controls/line_editor.hpp"
#include "theme/painting.hpp"

namespace tenon::ui {
namespace {

/// Handles one input to a field.
class FieldInput {
public:
    FieldInput(HudTextField& field, const HudPart& part)
        : field_(&field), editing_(&field.editing), part_(&part), input_(&field.input()), editor_(field),
          line_(field, part), now_(field.world().real_time()) {}

    bool handle(const HudInput& input) {
        const float x = part_->mirrored({input.point}).corner.x;
        switch (input.kind) {
        case InputKind::press:
            return part_->rect.contains(input.point) && press(x);
        case InputKind::reveal:
            begin();
            return false;
        case InputKind::click:
            return input.by_pointer || confirm();
        case InputKind::leave:
            input_->set_text_input(false);
            return true;
        default:
            break;
        }
        if (!part_->is_captured) {
            return false;
        }
        switch (input.kind) {
        case InputKind::frame:
            return type();
        case InputKind::move:
            return move({input.direction.x * (part_->is_mirrored ? -1.0F : 1.0F), input.direction.y});
        case InputKind::cancel:
            return cancel();
        default:
            break;
        }
        editing_->selects = editing_->selects && input_->held(MouseButton::left);
        if (editing_->selects) {
            editor_.move_to(line_.position_at(x), true);
        }
        return input.kind != InputKind::scroll;
    }

private:
    [[nodiscard]] bool is_shift_held() const {
        return input_->held(Key::left_shift) || input_->held(Key::right_shift);
    }
    [[nodiscard]] bool is_control_held() const {
        return input_->held(Key::left_control) || input_->held(Key::right_control);
    }

    void begin() {
        if (!part_->is_captured) {
            part_->screen->capture(part_->entity);
            input_->set_text_input(true);
            *editing_ = {.shift = line_.shift, .original = field_->text};
            editor_.select_all();
        }
    }

    bool press(float x) {
        constexpr double double_click = 0.35;
        const std::size_t position = line_.position_at(x);
        const bool is_double =
            part_->is_captured && now_ - editing_->pressed_at < double_click && position == editing_->caret;
        const bool extends = part_->is_captured && is_shift_held();
        begin();
        editing_->pressed_at = now_;
        editing_->selects = !is_double;
        editor_.move_to(is_double ? line_.step(position + 1, false, true) : position, extends);
        if (is_double) {
            editor_.move_to(line_.step(position, true, true), true);
        }
        return true;
    }

    /// The south button first starts spelling, because a gamepad cannot type.
    bool confirm() {
        if (const bool starts_spelling =
                input_->pressed(GamepadButton::south) && !(part_->is_captured && editing_->spells);
            starts_spelling || !part_->is_captured) {
            begin();
            editing_->spells = starts_spelling;
            editor_.move_to(line_.length, !starts_spelling);
        } else if (input_->composition().empty()) {
            part_->screen->capture({});
            announce_submit(*field_, field_->on_submitted);
        }
        return true;
    }

    bool cancel() {
        const bool undoes = editing_->spells || field_->text != editing_->original;
        field_->text = editing_->original;
        part_->screen->capture({});
        return undoes || !part_->screen->is_modal();
    }

    bool move(const Vec2& direction) {
        const bool is_by_key = input_->held(Key::left) || input_->held(Key::right) ||
                               input_->pressed(Key::left) || input_->pressed(Key::right);
        const bool forwards = (direction.x > 0) == line_.runs_rightwards();
        if (editing_->spells && direction.y != 0) {
            editor_.spell(direction.y < 0 ? 1 : -1);
        } else if (direction.y != 0 || (!is_by_key && !editing_->spells)) {
            return false;
        } else if (!is_by_key && forwards && editing_->caret == line_.length) {
            editor_.insert("a");
        } else if (editor_.has_selection() && !is_shift_held()) {
            editor_.move_to(forwards ? std::max(editing_->caret, editing_->anchor)
                                     : std::min(editing_->caret, editing_->anchor),
                            false);
        } else {
            editor_.move_to(line_.step(editing_->caret, forwards, is_control_held()), is_shift_held());
        }
        return true;
    }

    [[nodiscard]] bool repeats(auto button) const {
        constexpr double first_repeat = 0.4;
        constexpr double later_repeats = 0.04;
        const bool is_due = input_->pressed(button) || (input_->held(button) && now_ >= editing_->repeats_at);
        editing_->repeats_at =
            is_due ? now_ + (input_->pressed(button) ? first_repeat : later_repeats) : editing_->repeats_at;
        return is_due;
    }

    void erase(bool forwards) {
        if (!editor_.has_selection()) {
            editor_.move_to(line_.step(editing_->caret, forwards, is_control_held()), true);
        }
        editor_.insert({});
    }

    void follow_keys() {
        const bool cuts = input_->pressed_shortcut('x');
        if ((cuts || input_->pressed_shortcut('c')) && editor_.has_selection() && !field_->secret) {
            input_->copy_text(editor_.selection());
            if (cuts) {
                editor_.insert({});
            }
        } else if (input_->pressed_shortcut('a')) {
            editor_.select_all();
        } else if (input_->pressed_shortcut('z')) {
            field_->text = editing_->original;
            editor_.select_all();
        } else if (input_->pressed(Key::home) || input_->pressed(Key::end)) {
            editor_.move_to(input_->pressed(Key::home) ? 0 : line_.length, is_shift_held());
        } else if (repeats(Key::backspace) || (editing_->spells && repeats(GamepadButton::west))) {
            erase(false);
        } else if (repeats(Key::delete_)) {
            erase(true);
        }
    }

    /// While an input method is composing, the keys belong to it.
    bool type() {
        input_->consume_keyboard();
        input_->set_caret_position(
            Vec2{line_.x_of(editing_->caret), part_->rect.corner.y + part_->rect.size.y} * part_->scale);
        editing_->shift = line_.shift;
        const bool is_composing = !input_->composition().empty();
        if (!is_composing) {
            follow_keys();
        }
        if (const std::string typed = input_->typed_text(); !typed.empty()) {
            editor_.insert(typed);
        }
        return is_composing;
    }

    HudTextField* field_;
    HudTextField::Editing* editing_;
    const HudPart* part_;
    Input* input_;
    LineEditor editor_;
    ShownLine line_;
    double now_;
};

struct TextFieldBehavior : HudBehaviorOf<HudTextField> {
    [[nodiscard]] HudRole describe(const HudTextField& field, const HudPart& part,
                                   HudTraits& traits) const override {
        return describe_control(field, part, StyleKind::field, traits);
    }

    void paint(const HudTextField& field, HudPainter& painter) const override {
        const HudPart& part = painter.part();
        const HudTextField::Editing& editing = field.editing;
        const ShownLine line{field, part, part.is_captured ? field.input().composition() : ""};
        const StyleColors colors =
            part.is_captured ? line.style.colors(HudState::focused) : line.style.colors(part);
        const HudPainter inside = painter.unmirrored().clipped(line.inner.inset({-1, 0}));
        paint_frame(painter, part.rect, line.style, colors);
        if (line.length == 0) {
            paint_line(painter, line.inner, line.style, part.translate(field.placeholder),
                       with_opacity(colors.text, 0.4F));
        }
        if (part.is_captured) {
            const std::size_t caret = editing.caret + line.length - ShownLine{field, part}.length;
            const std::size_t anchor = editing.spells && caret > 0 ? caret - 1 : editing.anchor;
            for (const PixelRect& each : line.rects_between(editing.caret, caret)) {
                inside.draw({{each.corner + Vec2{0, each.size.y - 2}, {each.size.x, 2}}, colors.text});
            }
            for (const PixelRect& each :
                 line.rects_between(anchor, caret == editing.caret ? caret : anchor)) {
                inside.draw({each, with_opacity(colors.accent, 0.6F)});
            }
            const Vec2 size{2, line.style.font_size * 1.2F};
            const bool is_lit = std::fmod(part.state_seconds, 1.0F) < 0.65F;
            inside.draw({{Vec2{line.x_of(caret), line.inner.center().y} - size / 2.0F, size},
                         with_opacity(colors.text, is_lit ? 1 : 0.3F)});
        }
        inside.draw(*line.block, line.rect, {0, 0.5F}, {colors.text});
    }

    bool handle(HudTextField& field, const HudPart& part, const HudInput& input) const override {
        const std::string before = field.text;
        const bool is_used = FieldInput{field, part}.handle(input);
        // A submit may have run the game's code, which may have removed the field or set its text.
        if (input.kind != InputKind::click && field.text != before) {
            announce_change(field);
        }
        return is_used;
    }
};

TENON_HUD_BEHAVIOR(TextFieldBehavior);

}  // namespace

void HudTextField::describe(Description<HudTextField>& type) {
    type.check(check_style);
    type.icon("i-cursor").shelf(Shelf::ui).preset("Text Field", "i-cursor", R"({"placeholder": "Name"})");
    type.attribute(&HudTextField::placeholder).translated().tooltip("Shown while the text is empty.");
    type.attribute(&HudTextField::max_length).range(1, 1000);
    type.attribute(&HudTextField::secret).tooltip("Shows dots, and does not let the text be copied.");
}

TENON_COMPONENT(HudTextField, "UI/Text Field");

}  // namespace tenon::ui
