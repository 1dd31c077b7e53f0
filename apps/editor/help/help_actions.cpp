#include "editor/help/help_actions.hpp"

#include "base/version.hpp"
#include "editor/context/editor_context.hpp"
#include "editor/help/manual_pages.hpp"
#include "editor/help/manual_window.hpp"
#include "editor/widgets/plain_text.hpp"

#include <tenon/text.hpp>

namespace tenon::editor {
namespace {

struct HelpPage {
    const char* id;
    const char* text;
    std::string_view link;
    int group;
};

constexpr std::array help_pages{
    HelpPage{"tutorial", "Tutorial", "tutorial.md", 20},
    HelpPage{"editor", "Editor and Shortcuts", "editor.md", 20},
    HelpPage{"troubleshooting", "Troubleshooting", "troubleshooting.md", 20},
    HelpPage{"components", "Built-in Components", "built-in-components.md", 30},
    HelpPage{"cpp", "C++ API Reference", api_reference_link, 30},
    HelpPage{"lua", "Lua API Reference", "lua-api.md", 30},
};

}  // namespace

void add_help_actions(EditorContext& context, QWidget& window) {
    // The manual window is created on first use, and then belongs to the main window.
    const auto show = [&window, manual = std::make_shared<ManualWindow*>()](const std::string& link) {
        if (*manual == nullptr) {
            *manual = new ManualWindow{window};
        }
        (*manual)->open(to_qt(link));
    };
    QObject::connect(&window, &QObject::destroyed, [kept = context.show_manual.connect(show)] {});

    context.actions().add({.id = "help.manual",
                           .text = "Manual",
                           .icon = "book",
                           .shortcuts = {"F1"},
                           .menu = "Help",
                           .group = 10,
                           .run = [show] { show(""); }});
    for (const HelpPage& page : help_pages) {
        context.actions().add({.id = concat("help.", page.id),
                               .text = page.text,
                               .menu = "Help",
                               .group = page.group,
                               .run = [show, &page] { show(std::string{page.link}); }});
    }
    context.actions().add({.id = "help.changelog",
                           .text = to_qt(concat("What's New in Tenon ", engine_version())),
                           .menu = "Help",
                           .group = 40,
                           .run = [show] { show("../CHANGELOG.md"); }});
}

}  // namespace tenon::editor
