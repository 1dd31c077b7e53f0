// The base class of the curve and gradient editors. It selects, drags, adds and removes keys.
#pragma once

#include "editor/inspector/form.hpp"

#include <QWidget>

class QMenu;

namespace tenon::editor {

class KeyEditor : public QWidget {
public:
    /// `path` is the path of the curve or gradient.
    KeyEditor(Form& form, const FieldPath& path);

    /// The value must not be mixed.
    void show_value(const Value& value);

    /// Draws a small preview of the value that was last shown.
    virtual void paint_preview(QPainter& painter, const QRectF& area) const = 0;

    [[nodiscard]] std::size_t key_count() const { return times_.size(); }

    /// Returns the index of the selected key. It is meaningless if there are no keys.
    [[nodiscard]] std::size_t selected() const { return selected_; }

    /// Adds a key halfway between the selected one and its neighbour.
    void add_key();
    void remove_selected_key();

protected:
    /// How near the pointer must be to a key or a handle, in pixels.
    static constexpr double reach = 8;

    [[nodiscard]] bool is_dragging() const { return dragging_; }

    /// Replaces all the keys, as one undo step.
    void set_keys(const Value& keys);

    /// Sets the given members of the selected key, and leaves its other members unchanged.
    void change_selected_key(const Value& members);

    /// Rounds `number` to about a thousandth of `range`, which keeps files readable.
    [[nodiscard]] static Value rounded(double number, double range);

private:
    /// Loads the value, and returns the times of its keys.
    virtual std::vector<float> take(const Value& value) = 0;

    [[nodiscard]] virtual QPointF position_of_key(std::size_t index) const = 0;

    /// Returns a new key at `time` that changes the shape as little as possible.
    [[nodiscard]] virtual Value key_at_time(float time) const = 0;

    /// Returns a new key at the pointer's position.
    [[nodiscard]] virtual Value key_at_position(QPointF position) const = 0;

    /// Returns whether one of the selected key's handles is at that position. If so, the next drag moves it.
    virtual bool grab_handle(QPointF /*position*/) { return false; }

    /// Moves the selected key, or the grabbed handle, during a drag.
    virtual void drag_to(QPointF position, Qt::KeyboardModifiers modifiers) = 0;

    virtual void add_menu_items(QMenu& /*menu*/) {}

    bool eventFilter(QObject* target, QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

    /// Selects the key at that position. Returns whether there is a key or a handle there.
    bool press_at(QPointF position);
    void select(std::size_t index);

    /// Moves the selection by `step` keys, in time order.
    void select_neighbour(int step);
    void insert_key(const Value& key);

    Form* form_;
    FieldPath keys_;
    std::vector<float> times_;
    std::size_t selected_ = 0;
    // The offset from the pointer to the grabbed key or handle. Empty if nothing is grabbed.
    std::optional<QPointF> grab_offset_;
    bool dragging_ = false;
};

}  // namespace tenon::editor
