#include "editor/teamwork/team_banners.hpp"

#include "editor/context/editor_context.hpp"
#include "editor/panel_widgets/banner.hpp"
#include "editor/widgets/plain_text.hpp"

#include <tenon/text.hpp>

namespace tenon::editor {
namespace {

constexpr std::string_view declined_key = "changes.declined_setup";

/// Git writes the files first, and its index a moment later.
constexpr int git_settle_ms = 300;

void watch_repository(EditorContext& context, Banner& owner) {
    auto* timer = new QTimer{&owner};
    timer->setSingleShot(true);
    timer->setInterval(git_settle_ms);
    timer->callOnTimeout([&context, timer] {
        if (context.workspace().long_work().running()) {
            timer->start();
            return;
        }
        context.teamwork().look_at_repository();
        context.request_refresh();
    });
    owner.keep(context.workspace().assets_changed.connect([timer] { timer->start(); }));
    QObject::connect(qApp, &QGuiApplication::applicationStateChanged, timer, qOverload<>(&QTimer::start));
    context.teamwork().look_at_repository();
}

Banner* make_conflicts_banner(EditorContext& context) {
    auto* banner = new Banner{
        context, "conflicts_banner", Severity::warning, [&context]() -> QString {
            const std::size_t count = context.teamwork().conflicts().size();
            return count == 0
                       ? ""
                       : to_qt(concat("A merge has left ", counted(count, "conflict", "conflicts"), '.'));
        }};
    banner->add_answer("show", "Resolve…", "Opens the Changes panel",
                       [&context] { context.show_panel("changes"); });
    return banner;
}

Banner* make_markers_banner(EditorContext& context) {
    auto* banner = new Banner{
        context, "markers_banner", Severity::error, [&context]() -> QString {
            const std::vector<std::filesystem::path>& files = context.teamwork().marked_files();
            return files.empty()
                       ? ""
                       : to_qt(concat("Git has left conflict markers in ", files.front().filename().native(),
                                      files.size() > 1 ? concat(" and ", files.size() - 1, " more") : "",
                                      '.'));
        }};
    banner->add_answer("merge", "Merge Again", "By entity and field, from the versions that git holds",
                       [&context] { context.teamwork().remerge_marked_files(); });
    return banner;
}

Banner* make_setup_banner(EditorContext& context) {
    auto* banner = new Banner{
        context, "setup_banner", Severity::info, [&context]() -> QString {
            const bool offers = context.teamwork().lacks_drivers() && !context.view_state().get(declined_key);
            return offers
                       ? "Git merges this clone's scenes by lines. Tenon can merge them by entity and field."
                       : "";
        }};
    banner->add_answer("set_up", "Set Up Git", "As `tenon git-setup`",
                       [&context] { context.teamwork().set_up(); });
    banner->add_answer("decline", "Not Now", "The Changes panel goes on offering it",
                       [&context] { context.view_state().set(declined_key, Value::boolean(true)); });
    return banner;
}

}  // namespace

std::vector<QToolBar*> make_team_banners(EditorContext& context) {
    Banner* conflicts = make_conflicts_banner(context);
    watch_repository(context, *conflicts);
    return {conflicts, make_markers_banner(context), make_setup_banner(context)};
}

}  // namespace tenon::editor
