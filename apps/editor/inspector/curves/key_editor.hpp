// What the editors of curves and gradients share: keys that are selected, dragged, added and removed.
#pragma once

#include "editor/inspector/form.hpp"

#include <QWidget>

class QMenu;

namespace tenon::editor {

class KeyEditor : public QWidget {
public:
    /// `path` leads to the curve or the gradient.
    KeyEditor(Form& form, const FieldPath& path);

    /// The value must not be mixed.
    void show_value(const Value& value);

    /// A small picture of the value that was last shown.
    virtual void paint_preview(QPainter& painter, const QRectF& area) const = 0;

    [[nodiscard]] std::size_t key_count() const { return times_.size(); }

    /// The index of the selected key in the list. It means nothing while there are no keys.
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

    /// Sets those members of the selected key. It leaves the others as they are written.
    void change_selected_key(const Value& members);

    /// `number` rounded to about a thousandth of `range`, which keeps files readable.
    [[nodiscard]] static Value rounded(double number, double range);

private:
    /// Takes the value, and returns the times of its keys.
    virtual std::vector<float> take(const Value& value) = 0;

    [[nodiscard]] virtual QPointF position_of_key(std::size_t index) const = 0;

    /// A new key at that time, which changes the shape as little as possible.
    [[nodiscard]] virtual Value key_at_time(float time) const = 0;

    /// A new key where the pointer is.
    [[nodiscard]] virtual Value key_at_position(QPointF position) const = 0;

    /// Whether there is a handle of the selected key at that position. If so, the next drag moves that.
    virtual bool grab_handle(QPointF /*position*/) { return false; }

    /// Follows a drag of the selected key or of the handle that was grabbed.
    virtual void drag_to(QPointF position, Qt::KeyboardModifiers modifiers) = 0;

    virtual void add_menu_items(QMenu& /*menu*/) {}

    bool eventFilter(QObject* target, QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

    /// Selects the key at that position. Returns whether there is a key or a handle there.
    bool press_at(QPointF position);
    void select(std::size_t index);

    /// Selects the key that is that many places later in time.
    void select_neighbour(int step);
    void insert_key(const Value& key);

    Form* form_;
    FieldPath keys_;
    std::vector<float> times_;
    std::size_t selected_ = 0;
    std::optional<QPointF> grab_offset_;  // From the pointer to what it holds. Empty if it holds nothing.
    bool dragging_ = false;
};

}  // namespace tenon::editor
