// The shortcuts and mouse buttons that the user has rebound. Like the preferences, they hold for all
// projects.
#pragma once

#include <QKeySequence>
#include <QMap>
#include <QStringList>
#include <span>

class QKeyEvent;

namespace tenon::editor {

/// Something that can be bound to keys or to mouse buttons.
struct Bindable {
    QString id;
    QString title;
    QStringList defaults;  ///< Such as "Ctrl+D", or "Alt+Left" for a mouse button.
    QString place;         ///< Where the user finds it, such as a menu.

    /// Two bindings conflict if they have the same scope, or if one has the scope "window" and the other is
    /// that of a panel.
    QString scope;

    [[nodiscard]] bool is_mouse() const { return scope == "mouse"; }
    [[nodiscard]] bool may_conflict_with(const Bindable& other) const;
};

/// The drags that move the Scene view's camera, the keys that fly it, and the key for vertex snapping.
[[nodiscard]] std::span<const Bindable> navigation_bindables();
[[nodiscard]] Bindable navigation_bindable(const QString& id);

struct MouseBinding {
    Qt::MouseButton button = Qt::NoButton;
    Qt::KeyboardModifiers modifiers;

    /// Text that names no button gives Qt::NoButton.
    [[nodiscard]] static MouseBinding parse(const QString& text);
};

class KeyBindings {
public:
    [[nodiscard]] static KeyBindings read();
    void save() const;

    [[nodiscard]] QStringList of(const QString& id, const QStringList& defaults) const {
        return changed_.value(id, defaults);
    }
    [[nodiscard]] QStringList of(const Bindable& bindable) const {
        return of(bindable.id, bindable.defaults);
    }
    [[nodiscard]] bool is_changed(const Bindable& bindable) const { return changed_.contains(bindable.id); }
    void set(const Bindable& bindable, const QStringList& bindings);

    [[nodiscard]] bool matches(const Bindable& bindable, const QKeyEvent& stroke) const;

    /// Returns the id of the camera drag that the press starts, or an empty string.
    [[nodiscard]] QString drag_for(Qt::MouseButton button, Qt::KeyboardModifiers modifiers) const;

private:
    QMap<QString, QStringList> changed_;
};

}  // namespace tenon::editor
