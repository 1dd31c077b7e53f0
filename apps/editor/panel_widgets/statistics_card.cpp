#include "editor/panel_widgets/statistics_card.hpp"

#include "editor/context/editor_context.hpp"
#include "editor/context/preferences.hpp"
#include "editor/widgets/plain_text.hpp"
#include "runtime/statistics.hpp"

#include <tenon/text.hpp>

namespace tenon::editor {
namespace {

constexpr std::string_view statistics_key = "views.statistics";
constexpr std::string_view still_effects_key = "views.still_effects";

}  // namespace

StatisticsCard::StatisticsCard(QWidget& view) : QLabel(&view) {
    setObjectName("statistics");
    setAttribute(Qt::WA_TransparentForMouseEvents);
    setStyleSheet("background: #1b1c20; padding: 6px 8px;");
    hide();
}

void StatisticsCard::refresh(EditorContext& context, const DrawStatistics& drawn) {
    setVisible(bool{context.view_state().get(statistics_key)});
    if (isHidden()) {
        return;
    }
    QString table = "<table>";
    for (const auto& [name, figure] : statistics_lines(context.workspace().game(), drawn)) {
        table += "<tr><td width=120>" + to_qt(name).toHtmlEscaped() + "</td><td width=76 align=right>" +
                 to_qt(figure).toHtmlEscaped() + "</td></tr>";
    }
    setText(table + "</table>");
    resize(sizeHint());
    move(8, parentWidget()->height() - height() - 8);
}

bool animates_effects(EditorContext& context) {
    return !context.view_state().get(still_effects_key);
}

void add_rendering_actions(EditorContext& context) {
    ViewState& state = context.view_state();
    context.actions().add({.id = "view.animate_effects",
                           .text = "Animate Effects",
                           .icon = "fire",
                           .menu = "View",
                           .group = 30,
                           .tooltip = "Plays particles, sprites and shaders in edit mode.",
                           .run =
                               [&context, &state] {
                                   state.set(still_effects_key,
                                             animates_effects(context) ? Value::boolean(true) : Value{});
                               },
                           .checked = [&context] { return animates_effects(context); }});
    context.actions().add({.id = "view.statistics",
                           .text = "Show Statistics",
                           .icon = "gauge-high",
                           .menu = "View",
                           .group = 30,
                           .run =
                               [&state] {
                                   state.set(statistics_key,
                                             state.get(statistics_key) ? Value{} : Value::boolean(true));
                               },
                           .checked = [&state] { return bool{state.get(statistics_key)}; }});
    for (const Quality quality : {Quality::automatic, Quality::low, Quality::medium, Quality::high}) {
        const std::string_view name = quality_names.at(std::to_underlying(quality));
        context.actions().add({.id = concat("view.quality.", name),
                               .text = to_qt(spelled_out(name)) + " Quality",
                               .menu = "View/Quality",
                               .group = 30,
                               .is_radio = true,
                               .run =
                                   [quality] {
                                       Preferences preferences = Preferences::read();
                                       preferences.quality = quality;
                                       preferences.save();
                                   },
                               .checked = [quality] { return Preferences::read().quality == quality; }});
    }
}

}  // namespace tenon::editor
