#include "editor/context/key_bindings.hpp"

#include <QKeyEvent>
#include <QSettings>
#include <algorithm>
#include <bit>

namespace tenon::editor {

bool Bindable::may_conflict_with(const Bindable& other) const {
    const auto is_in_window = [](const Bindable& each) {
        return each.scope == "window" || each.scope.startsWith("panel");
    };
    return scope == other.scope ||
           (is_in_window(*this) && is_in_window(other) && (scope == "window" || other.scope == "window"));
}

std::span<const Bindable> navigation_bindables() {
    // Many window managers take Alt-drag for themselves, so each drag also has a binding without Alt.
    static const QString place = "Scene View";
    static const std::array<Bindable, 11> all{{
        {"navigate.orbit", "Orbit", {"Alt+Left", "Shift+Middle"}, place, "mouse"},
        {"navigate.pan", "Pan", {"Middle", "Ctrl+Alt+Left"}, place, "mouse"},
        {"navigate.zoom", "Zoom", {"Alt+Right", "Ctrl+Middle"}, place, "mouse"},
        {"navigate.fly", "Look and Fly", {"Right"}, place, "mouse"},
        {"fly.forward", "Fly Forward", {"W"}, place, "flying"},
        {"fly.back", "Fly Back", {"S"}, place, "flying"},
        {"fly.left", "Fly Left", {"A"}, place, "flying"},
        {"fly.right", "Fly Right", {"D"}, place, "flying"},
        {"fly.up", "Fly Up", {"E"}, place, "flying"},
        {"fly.down", "Fly Down", {"Q"}, place, "flying"},
        {"navigate.vertices", "Snap to Vertices (Hold)", {"V"}, place, "window"},
    }};
    return all;
}

Bindable navigation_bindable(const QString& id) {
    return *std::ranges::find(navigation_bindables(), id, &Bindable::id);
}

MouseBinding MouseBinding::parse(const QString& text) {
    static const QMap<QString, Qt::MouseButton> buttons{{"Left", Qt::LeftButton},
                                                        {"Middle", Qt::MiddleButton},
                                                        {"Right", Qt::RightButton},
                                                        {"Back", Qt::BackButton},
                                                        {"Forward", Qt::ForwardButton}};
    // Qt reads the modifiers, if any key follows them.
    const QKeySequence keys{text.left(text.lastIndexOf('+') + 1) + "A"};
    return {.button = buttons.value(text.section('+', -1), Qt::NoButton),
            .modifiers = keys[0].keyboardModifiers()};
}

KeyBindings KeyBindings::read() {
    KeyBindings bindings;
    const QVariantMap stored = QSettings{}.value("shortcuts").toMap();
    for (const auto& [id, keys] : stored.asKeyValueRange()) {
        bindings.changed_[id] = keys.toStringList();
    }
    return bindings;
}

void KeyBindings::save() const {
    QVariantMap stored;
    for (const auto& [id, keys] : changed_.asKeyValueRange()) {
        stored[id] = keys;
    }
    QSettings{}.setValue("shortcuts", stored);
}

void KeyBindings::set(const Bindable& bindable, const QStringList& bindings) {
    bindings == bindable.defaults ? void(changed_.remove(bindable.id))
                                  : void(changed_[bindable.id] = bindings);
}

bool KeyBindings::matches(const Bindable& bindable, const QKeyEvent& stroke) const {
    const QKeySequence pressed{
        QKeyCombination{stroke.modifiers() & ~Qt::KeypadModifier, static_cast<Qt::Key>(stroke.key())}};
    return std::ranges::any_of(of(bindable),
                               [&](const QString& keys) { return QKeySequence{keys} == pressed; });
}

QString KeyBindings::drag_for(Qt::MouseButton button, Qt::KeyboardModifiers modifiers) const {
    QString found;
    int most = -1;  // The binding that asks for the most modifiers wins.
    for (const Bindable& bindable : navigation_bindables()) {
        for (const QString& text : bindable.is_mouse() ? of(bindable) : QStringList{}) {
            const MouseBinding binding = MouseBinding::parse(text);
            const int count = std::popcount(static_cast<unsigned>(binding.modifiers.toInt()));
            if (binding.button == button && (modifiers & binding.modifiers) == binding.modifiers &&
                count > most) {
                found = bindable.id;
                most = count;
            }
        }
    }
    return found;
}

}  // namespace tenon::editor
