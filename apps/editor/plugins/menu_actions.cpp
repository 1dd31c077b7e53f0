#include "editor/plugins/menu_actions.hpp"

#include "authoring/plugins/plugin_menus.hpp"
#include "editor/context/editor_context.hpp"
#include "editor/theme/icons.hpp"
#include "editor/widgets/plain_text.hpp"

#include <tenon/text.hpp>

#include <QAction>

namespace tenon::editor {
namespace {

constexpr std::string_view menu_id_prefix = "plugin.";
constexpr int plugin_group = 80;  // After the editor's own items, and before Quit.

class MenuActions final : public QObject {
public:
    MenuActions(EditorContext& context, QObject& owner)
        : QObject(&owner), context_(&context), menus_(&context.plugin_menus()) {
        connections_ = {
            menus_->replaced.connect([this] { follow(); }),
            context.actions().menu_will_open.connect([this](const QString& title) {
                for (const MenuRoot root :
                     {MenuRoot::file, MenuRoot::view, MenuRoot::debug, MenuRoot::tools}) {
                    if (title == to_qt(title_of(root))) {
                        menus_->will_open(root);
                    }
                }
            }),
        };
        follow();
    }

private:
    void follow() {
        taken_.clear();
        for (const auto& [settings, action] : context_->actions().all()) {
            for (const QKeySequence& keys :
                 settings.id.starts_with(menu_id_prefix) ? QList<QKeySequence>{} : action->shortcuts()) {
                taken_[keys] = settings.text;
            }
        }
        std::vector<ActionSettings> actions;
        for (const PluginMenus::Entry& entry : menus_->entries()) {
            if (entry.item->kind != PluginMenuItem::Kind::choice) {
                actions.push_back(action_for(entry, nullptr));
            }
            for (const Enumerator& choice : entry.item->choices) {
                actions.push_back(action_for(entry, &choice));
            }
        }
        context_->actions().replace(menu_id_prefix, std::move(actions));
        report_unknown_icons();
    }

    /// The action looks up its item on each use, because the item is destroyed before the action.
    ActionSettings action_for(const PluginMenus::Entry& entry, const Enumerator* choice) {
        const PluginMenuItem& item = *entry.item;
        const std::string path = item.full_path();
        const std::string enumerator = choice != nullptr ? choice->name : "";
        const std::size_t slash = path.rfind('/');
        ActionSettings settings{
            .id = concat(menu_id_prefix, path, choice != nullptr ? "/" : "", enumerator),
            .text = to_qt(choice == nullptr       ? path.substr(slash + 1)
                          : choice->title.empty() ? spelled_out(enumerator)
                                                  : choice->title),
            .menu = to_qt(choice != nullptr ? path : path.substr(0, slash)),
            .group = plugin_group,
            .tooltip = to_qt(item.tip),
            .is_radio = choice != nullptr,
            .run =
                [menus = menus_, path, enumerator] {
                    if (const PluginMenus::Entry* found = menus->find(path)) {
                        menus->activate(*found, enumerator);
                    }
                },
            .enabled =
                [menus = menus_, path] {
                    return menus->find(path) != nullptr && PluginMenus::is_enabled(*menus->find(path));
                },
        };
        if (item.kind != PluginMenuItem::Kind::command) {
            const Value when_checked = choice != nullptr ? Value::string(enumerator) : Value::boolean(true);
            settings.checked = [menus = menus_, path, when_checked] {
                return menus->find(path) != nullptr && menus->find(path)->item->value() == when_checked;
            };
        }
        if (choice == nullptr && !item.keys.empty() && claim(entry)) {
            settings.shortcuts = {item.keys.c_str()};
        }
        return settings;
    }

    /// Reserves the item's shortcut, or warns and returns false. Qt ignores both actions if two share a
    /// shortcut.
    bool claim(const PluginMenus::Entry& entry) {
        const QKeySequence keys{to_qt(entry.item->keys)};
        const bool readable = !keys.isEmpty() && keys[0].key() != Qt::Key_unknown;
        if (readable && taken_.try_emplace(keys, to_qt(entry.item->path)).second) {
            return true;
        }
        const RegisteredMenu& type = entry.owner->type();
        warn(concat(quote(entry.item->path), " has no shortcut, because ", quote(entry.item->keys),
                    readable ? concat(" is taken by ", quote(taken_[keys].toStdString()))
                             : R"( is not a valid shortcut; write it like "Ctrl+Shift+K")"),
             type.source_file, type.source_line);
        return false;
    }

    void report_unknown_icons() {
        for (const auto& [name, type] : context_->workspace().schema().types()) {
            if (!type.icon.empty() && !is_icon_name(type.icon)) {
                warn(concat(name, " asks for the icon ", quote(type.icon),
                            R"(; give the name of a solid Font Awesome 6 icon, such as "flag")"),
                     type.source_file, type.source_line);
            }
        }
    }

    void warn(std::string message, const std::string& source, int line) {
        context_->log().report({.severity = Severity::warning,
                                .message = std::move(message),
                                .file = (context_->workspace().project().root() / source).lexically_normal(),
                                .line = line});
    }

    EditorContext* context_;
    PluginMenus* menus_;
    std::map<QKeySequence, QString> taken_;
    std::vector<Connection> connections_;
};

}  // namespace

void add_plugin_menu_actions(EditorContext& context, QObject& owner) {
    new MenuActions{context, owner};
}

}  // namespace tenon::editor
