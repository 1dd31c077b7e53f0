#include "editor/inspector/curves/key_editor.hpp"

#include "editor/inspector/fields/mouse_drag.hpp"
#include "editor/inspector/parts.hpp"

#include <QContextMenuEvent>
#include <QMenu>
#include <cmath>
#include <numeric>

namespace tenon::editor {
namespace {

bool is_key_editor_shortcut(const QKeyEvent& event) {
    return event.modifiers() == Qt::NoModifier &&
           std::ranges::contains(std::array{Qt::Key_Delete, Qt::Key_Backspace, Qt::Key_Left, Qt::Key_Right},
                                 event.key());
}

}  // namespace

KeyEditor::KeyEditor(Form& form, const FieldPath& path) : form_(&form), keys_(child_path(path, "keys")) {
    setObjectName(control_name(path, "editor"));
    setFocusPolicy(Qt::StrongFocus);
    setToolTip("Drag a key to move it. Double-click to add one, and press Delete to remove it.");
    const auto begin = [this](QPoint /*start*/) {
        if (grab_offset_) {
            form_->begin_gesture(keys_);
            dragging_ = true;
        }
    };
    const auto move = [this](const QMouseEvent& event) {
        if (dragging_ && form_->gesture() != nullptr && selected_ < times_.size()) {
            drag_to(event.position() + *grab_offset_, event.modifiers());
        }
    };
    const auto end = [this](bool accepted) {
        if (std::exchange(dragging_, false)) {
            form_->end_gesture(accepted);
            form_->context().request_refresh();
        }
    };
    on_drag(*this, {.began = begin, .moved = move, .ended = end});
    installEventFilter(this);  // The filter installed last receives a press first.
}

void KeyEditor::show_value(const Value& value) {
    times_ = take(value);
    selected_ = std::min(selected_, std::max<std::size_t>(times_.size(), 1) - 1);
    update();
}

void KeyEditor::add_key() {
    if (times_.empty()) {
        insert_key(key_at_time(0));
        return;
    }
    std::vector<float> sorted = times_;
    std::ranges::sort(sorted);
    const float time = times_[selected_];
    const auto next = std::ranges::upper_bound(sorted, time);
    const auto first_same = std::ranges::lower_bound(sorted, time);
    if (next == sorted.end() && first_same == sorted.begin()) {
        insert_key(key_at_time(time < 1 ? 1 : time - 1));
    } else {
        insert_key(key_at_time(std::midpoint(time, next != sorted.end() ? *next : *(first_same - 1))));
    }
}

void KeyEditor::insert_key(const Value& key) {
    const float time = key["time"].as_float().value_or(0);
    const auto place =
        std::ranges::find_if(times_, [time](float each) { return each > time; }) - times_.begin();
    form_->command().rewrite("Add to", keys_, [&](const Value& present) {
        std::vector<Value> keys{std::from_range, present.items()};
        keys.insert(keys.begin() + std::min(place, std::ssize(keys)), key);
        return Value::array(keys);
    });
    selected_ = static_cast<std::size_t>(place);
}

void KeyEditor::remove_selected_key() {
    if (selected_ < times_.size()) {
        form_->command().remove_item(keys_, selected_);
    }
}

void KeyEditor::set_keys(const Value& keys) {
    form_->command().set(keys_, keys);
}

void KeyEditor::change_selected_key(const Value& members) {
    (dragging_ ? form_->edit() : form_->command())
        .rewrite("Set", child_path(keys_, selected_),
                 [&](const Value& present) { return overlay(present, members); });
}

Value KeyEditor::rounded(double number, double range) {
    const double step = std::pow(10.0, std::round(std::log10(range)) - 3);
    return Value::number(static_cast<float>((std::round(number / step) * step) + 0));
}

bool KeyEditor::press_at(QPointF position) {
    grab_offset_.reset();
    if (selected_ < times_.size() && grab_handle(position)) {
        grab_offset_.emplace();
        return true;
    }
    double nearest = reach;
    for (std::size_t index = 0; index < times_.size(); ++index) {
        const QPointF offset = position_of_key(index) - position;
        if (const double distance = std::hypot(offset.x(), offset.y()); distance < nearest) {
            nearest = distance;
            grab_offset_ = offset;
            select(index);
        }
    }
    return grab_offset_.has_value();
}

void KeyEditor::select(std::size_t index) {
    selected_ = index;
    form_->context().request_refresh();
}

void KeyEditor::select_neighbour(int step) {
    std::vector<std::size_t> order(times_.size());
    std::ranges::iota(order, std::size_t{0});
    std::ranges::stable_sort(order, {}, [this](std::size_t index) { return times_[index]; });
    const auto place = std::ranges::find(order, selected_) - order.begin() + step;
    if (place >= 0 && place < std::ssize(order)) {
        select(order[static_cast<std::size_t>(place)]);
    }
}

bool KeyEditor::eventFilter(QObject* /*target*/, QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride &&
        is_key_editor_shortcut(*static_cast<QKeyEvent*>(event))) {
        event->accept();  // Otherwise Delete would delete the entity.
        return true;
    }
    if (event->type() != QEvent::MouseButtonPress && event->type() != QEvent::MouseButtonDblClick) {
        return false;
    }
    const auto& press = *static_cast<QMouseEvent*>(event);
    if (dragging_ || press_at(press.position()) || event->type() == QEvent::MouseButtonPress ||
        press.button() != Qt::LeftButton) {
        return false;
    }
    insert_key(key_at_position(press.position()));
    return true;
}

void KeyEditor::keyPressEvent(QKeyEvent* event) {
    if (dragging_ || !is_key_editor_shortcut(*event)) {
        QWidget::keyPressEvent(event);
    } else if (event->key() == Qt::Key_Left || event->key() == Qt::Key_Right) {
        select_neighbour(event->key() == Qt::Key_Left ? -1 : 1);
    } else {
        remove_selected_key();
    }
}

void KeyEditor::contextMenuEvent(QContextMenuEvent* event) {
    show_menu(*this, event->globalPos(), [&](QMenu& menu) {
        add_item(menu, "Add Key", true, [this, key = key_at_position(event->pos())] { insert_key(key); });
        add_item(menu, "Remove Key", !times_.empty(), [this] { remove_selected_key(); });
        add_menu_items(menu);
    });
}

}  // namespace tenon::editor
