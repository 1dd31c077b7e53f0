#include "editor/context/actions.hpp"

#include "base/assert.hpp"
#include "editor/theme/icons.hpp"
#include "editor/widgets/plain_text.hpp"

#include <QAction>
#include <QActionGroup>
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
    if (settings.scope != nullptr) {
        action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
        settings.scope->addAction(action.get());
    } else {
        action->setShortcutContext(Qt::ApplicationShortcut);  // Floating panels are separate windows.
    }
    if (settings.is_radio) {  // The group only affects the appearance. update() sets the check marks.
        action->setActionGroup(new QActionGroup{action.get()});
    }
    QObject::connect(action.get(), &QAction::triggered, action.get(), [this, id = settings.id] { run(id); });
    show_shortcuts(entries_.emplace_back(std::move(settings), std::move(action)));
    return entries_.back().action.get();
}

void Actions::show_shortcuts(const Entry& entry) const {
    const auto& [settings, action] = entry;
    QList<QKeySequence> shortcuts;
    for (const QString& keys : bindings_.of(to_qt(settings.id), settings.shortcuts)) {
        shortcuts.emplace_back(keys);
    }
    action->setShortcuts(shortcuts);
    show_text(*action, settings.text);
    if (!settings.tooltip.isEmpty()) {
        action->setToolTip(plain_tooltip(settings.tooltip));
    }
}

void Actions::rebind(KeyBindings bindings) {
    bindings_ = std::move(bindings);
    bindings_.save();
    for (const Entry& each : entries_) {
        show_shortcuts(each);
    }
    replaced.notify();
}

void Actions::replace(std::string_view prefix, std::vector<ActionSettings> actions) {
    if (std::erase_if(entries_, [&](const Entry& entry) { return id_of(entry).starts_with(prefix); }) == 0 &&
        actions.empty()) {
        return;
    }
    for (ActionSettings& settings : actions) {
        add(std::move(settings));
    }
    replaced.notify();
}

const Actions::Entry& Actions::entry(std::string_view id) const {
    const auto found = std::ranges::find(entries_, id, &id_of);
    TENON_ASSERT(found != entries_.end());
    return *found;
}

void Actions::run(std::string_view id) const {
    if (!std::ranges::contains(entries_, id, &id_of)) {
        return;
    }
    const ActionSettings settings =
        entry(id).settings;  // Copied, as a reload may replace the action during a dialog.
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
