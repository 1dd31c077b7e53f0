#include "editor/context/actions.hpp"

#include "base/assert.hpp"
#include "editor/theme/icons.hpp"
#include "editor/widgets/plain_text.hpp"

#include <QAction>
#include <QWidget>
#include <algorithm>

namespace tenon::editor {
namespace {

const std::string& id_of(const Actions::Entry& entry) {
    return entry.settings.id;
}

void show_text(QAction& action, const QString& text) {
    const QString shortcut = action.shortcut().toString(QKeySequence::NativeText);
    action.setText(plain_caption(text));
    action.setToolTip(plain_tooltip(shortcut.isEmpty() ? text : text + " (" + shortcut + ")"));
}

}  // namespace

Actions::Actions() = default;
Actions::~Actions() = default;

QAction* Actions::add(ActionSettings settings) {
    TENON_ASSERT(!std::ranges::contains(entries_, settings.id, &id_of));
    auto action = std::make_unique<QAction>();
    action->setObjectName(settings.id);
    action->setCheckable(settings.checked != nullptr);
    if (!settings.icon.empty()) {
        action->setIcon(icon(settings.icon));
    }
    QList<QKeySequence> shortcuts;
    for (const char* shortcut : settings.shortcuts) {
        shortcuts.emplace_back(shortcut);
    }
    action->setShortcuts(shortcuts);
    if (settings.scope != nullptr) {
        action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
        settings.scope->addAction(action.get());
    } else {
        action->setShortcutContext(Qt::ApplicationShortcut);  // Floating panels are windows of their own.
    }
    show_text(*action, settings.text);
    QObject::connect(action.get(), &QAction::triggered, action.get(), [this, id = settings.id] { run(id); });
    return entries_.emplace_back(std::move(settings), std::move(action)).action.get();
}

const Actions::Entry& Actions::entry(std::string_view id) const {
    const auto found = std::ranges::find(entries_, id, &id_of);
    TENON_ASSERT(found != entries_.end());
    return *found;
}

void Actions::run(std::string_view id) const {
    const ActionSettings& settings = entry(id).settings;
    about_to_run.notify();
    if (!settings.enabled || settings.enabled()) {
        settings.run();
    }
    ran.notify();
}

void Actions::update() const {
    for (const auto& [settings, action] : entries_) {
        if (settings.enabled) {
            action->setEnabled(settings.enabled());
        }
        if (settings.checked) {
            action->setChecked(settings.checked());
        }
        if (settings.current_text) {
            show_text(*action, settings.current_text());
        }
    }
}

}  // namespace tenon::editor
