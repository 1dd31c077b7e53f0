#include "editor/plugins/menu_actions.hpp"

#include "authoring/plugins/active_tool.hpp"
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
        for (const MenuInstance* tool : menus_->instances(MenuType::Role::tool)) {
            actions.push_back(action_for_tool(*tool));
        }
        for (const MenuInstance* panel : menus_->instances(MenuType::Role::panel)) {
            actions.push_back(action_for_panel(*panel));
        }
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

    ActionSettings action_that_opens(const MenuInstance& plugin, std::string_view role) {
        const ToolInfo& info = plugin.info();
        if (!info.icon.empty()) {
            check_icon(plugin.type().name, info.icon, plugin.type().source_file, plugin.type().source_line);
        }
        ActionSettings settings{.id = concat(menu_id_prefix, role, '.', plugin.type().name),
                                .text = to_qt(info.title),
                                .icon = info.icon.empty() ? "puzzle-piece" : info.icon};
        settings.shortcuts = claim(settings.id, info.shortcut, info.title, plugin.type());
        return settings;
    }

    ActionSettings action_for_tool(const MenuInstance& tool) {
        ActionSettings settings = action_that_opens(tool, "tool");
        const std::string type = tool.type().name;
        settings.text += " Tool";
        settings.menu = "View/Tools";
        settings.group = 30;
        settings.run = [context = context_, type] {
            context->show_panel("scene");
            context->active_tool().activate(type);
        };
        settings.enabled = [context = context_, type] {
            const MenuInstance* found = context->plugin_menus().instance(type);
            return found != nullptr && found->works() &&
                   context->workspace().play_mode().state() == PlayState::editing;
        };
        settings.checked = [context = context_, type] {
            return context->active_tool().get() != nullptr &&
                   context->active_tool().get()->type().name == type;
        };
        return settings;
    }

    ActionSettings action_for_panel(const MenuInstance& panel) {
        ActionSettings settings = action_that_opens(panel, "panel");
        settings.menu = "Window";
        settings.group = plugin_group;
        settings.run = [context = context_, type = panel.type().name] {
            context->show_plugin_panel.notify(type);
        };
        return settings;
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
        if (choice == nullptr) {
            settings.shortcuts = claim(settings.id, item.keys, item.path, entry.owner->type());
        }
        return settings;
    }

    /// Reserves a default shortcut and returns it, or warns and returns none. Qt ignores both actions if two
    /// share a shortcut.
    QStringList claim(const std::string& id, const std::string& text, const std::string& title,
                      const RegisteredMenu& type) {
        if (text.empty()) {
            return {};
        }
        const QKeySequence keys{to_qt(text)};
        const bool readable = !keys.isEmpty() && keys[0].key() != Qt::Key_unknown;
        const bool is_rebound = context_->actions().bindings().is_changed({.id = to_qt(id)});
        if (is_rebound || (readable && taken_.try_emplace(keys, to_qt(title)).second)) {
            return {to_qt(text)};
        }
        warn(concat(quote(title), " has no shortcut, because ", quote(text),
                    readable ? concat(" is taken by ", quote(taken_[keys].toStdString()))
                             : R"( is not a valid shortcut; write it like "Ctrl+Shift+K")"),
             type.source_file, type.source_line);
        return {};
    }

    void report_unknown_icons() {
        for (const auto& [name, type] : context_->workspace().schema().types()) {
            if (!type.icon.empty()) {
                check_icon(name, type.icon, type.source_file, type.source_line);
            }
        }
    }

    void check_icon(std::string_view type, const std::string& name, const std::string& source, int line) {
        if (!is_icon_name(name)) {
            warn(concat(type, " asks for the icon ", quote(name),
                        R"(; give the name of a solid Font Awesome 6 icon, such as "flag")"),
                 source, line);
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
