#include "editor/scene_view/tool_strip.hpp"

#include "document/json/json.hpp"
#include "editor/panel_widgets/text_box.hpp"
#include "editor/scene_view/shared/scene_state.hpp"
#include "editor/theme/icons.hpp"
#include "editor/theme/theme.hpp"
#include "editor/widgets/plain_text.hpp"

#include <tenon/text.hpp>

#include <QApplication>
#include <QLabel>
#include <QMenu>
#include <QToolBar>
#include <QToolButton>

namespace tenon::editor {
namespace {

struct ButtonFace {
    const char* text;
    const char* icon;
};

class ToolStrip final : public QToolBar {
public:
    explicit ToolStrip(SceneState& state) : state_(&state) {
        setIconSize({16, 16});
        for (const char* id : {"tool.pan", "tool.move", "tool.rotate", "tool.scale", "tool.handles"}) {
            add_button(id);
        }
        after_tools_ = addSeparator();
        connections_.push_back(state.context().actions().replaced.connect([this] { add_plugin_tools(); }));
        add_switch("tool.centre", &ToolSettings::centre, {"Pivot", "location-crosshairs"},
                   {"Centre", "arrows-to-dot"},
                   "Handles at the entity's pivot, or at the centre of the selection");
        add_switch("tool.local", &ToolSettings::local, {"World", "globe"}, {"Local", "cube"},
                   "Handles along the world's axes, or the entity's own");
        add_button("tool.pivot_only");
        addSeparator();
        add_button("tool.snap");
        add_step("move", &SnapSteps::move, "m");
        add_step("angle", &SnapSteps::angle, "°");
        add_step("scale", &SnapSteps::scale, "×");
        addSeparator();
        add_button("view.grid");
        add_button("view.physics");
        add_button("view.frame");
        add_button("view.animate_effects");
        add_shading_menu();
        state.tools_changed.notify();
    }

private:
    void on_change(std::function<void()> show) {
        connections_.push_back(state_->tools_changed.connect(std::move(show)));
    }

    void add_button(const char* id) {
        QAction* action = state_->context().actions().get(id);
        addAction(action);
        widgetForAction(action)->setObjectName(id);
    }

    /// The buttons of the former tools have gone with their actions.
    void add_plugin_tools() {
        for (const auto& [settings, action] : state_->context().actions().all()) {
            if (settings.id.starts_with("plugin.tool.")) {
                insertAction(after_tools_, action.get());
                widgetForAction(action.get())->setObjectName(settings.id);
            }
        }
    }

    void add_shading_menu() {
        auto* button = new QToolButton;
        button->setObjectName("scene.shading");
        button->setToolTip("How the Scene view draws surfaces");
        button->setFocusPolicy(Qt::NoFocus);
        button->setPopupMode(QToolButton::InstantPopup);
        button->setStyleSheet("QToolButton { padding-right: 12px; }");  // Leaves room for the arrow.
        button->setMenu(new QMenu{button});
        for (const Enumerator& mode : value_type<Shading>().enumerators()) {
            button->menu()->addAction(state_->context().actions().get("view.shading." + mode.name));
        }
        on_change([=, this] {
            button->setText(button->menu()->actions().at(std::to_underlying(state_->shading()))->text());
        });
        addWidget(button);
    }

    /// Adds a toggle button whose text and icon show the current state.
    void add_switch(const char* id, bool ToolSettings::* flag, ButtonFace off, ButtonFace on,
                    const QString& tip) {
        auto* button = new QToolButton;
        button->setObjectName(id);
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        button->setFocusPolicy(Qt::NoFocus);
        button->setToolTip(tip);
        button->setMinimumWidth(72);  // Keeps the layout from shifting when the text changes.
        connect(button, &QToolButton::clicked, this, [this, id] { state_->context().actions().run(id); });
        on_change([=, this] {
            const ButtonFace& face = state_->tools().*flag ? on : off;
            button->setText(face.text);
            button->setIcon(icon(face.icon));
        });
        addWidget(button);
    }

    void add_step(const QString& name, float SnapSteps::* step, const QString& unit) {
        auto* box =
            new TextBox{state_->context(), [this, step](const QString& typed) { set_step(step, typed); }};
        box->setObjectName("scene." + name + "_step");
        box->setToolTip("The " + name + " step, for snapping. Holding Ctrl snaps too.");
        box->setFixedWidth(42);
        box->setAlignment(Qt::AlignRight);
        box->setFocusPolicy(Qt::ClickFocus);
        on_change(
            [=, this] { box->show_text(to_qt(to_json_line(Value::number(state_->tools().steps.*step)))); });
        addWidget(box);
        QLabel* label = plain_label(unit + " ");
        set_role(*label, "dim");
        addWidget(label);
    }

    void set_step(float SnapSteps::* step, const QString& typed) {
        const float number = QString{typed}.replace(',', '.').toFloat();
        if (number > 0 && std::isfinite(number)) {
            state_->change_tools([&](ToolSettings& tools) { tools.steps.*step = number; });
            if (isAncestorOf(QApplication::focusWidget())) {
                parentWidget()->setFocus();  // So that the next W or E goes to the view.
            }
        } else {
            state_->context().log().warning(
                concat("a snapping step should be a number above 0, not ", quote(typed.toStdString())));
        }
    }

    SceneState* state_;
    QAction* after_tools_ = nullptr;
    std::vector<Connection> connections_;
};

}  // namespace

QWidget* make_tool_strip(SceneState& state) {
    return new ToolStrip{state};
}

}  // namespace tenon::editor
