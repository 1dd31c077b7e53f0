#include "editor/prefabs/breadcrumbs.hpp"

#include "authoring/prefabs/family.hpp"
#include "authoring/scene_view/prefab_context.hpp"
#include "editor/context/editor_context.hpp"
#include "editor/documents/prefab_views.hpp"
#include "editor/theme/icons.hpp"
#include "editor/widgets/action_button.hpp"
#include "editor/widgets/plain_text.hpp"
#include "editor/widgets/scene_title.hpp"

#include <QToolBar>
#include <QToolButton>

namespace tenon::editor {
namespace {

struct Crumb {
    QString text;
    std::string_view icon;

    bool operator==(const Crumb&) const = default;
};

/// Crumb N names what is shown when N prefab views are open. Returns no crumbs if no prefab view is open.
std::vector<Crumb> crumbs_of(const Workspace& workspace) {
    if (!workspace.in_prefab_view()) {
        return {};
    }
    QStringList scenes;
    for (const auto& scene : workspace.stages().scene_stage().scenes()) {
        scenes.append(marked_title(*scene));
    }
    std::vector<Crumb> crumbs{{.text = scenes.join(", "), .icon = "map"}};
    for (const OpenScene* view : workspace.stages().prefab_views()) {
        crumbs.push_back(
            {.text = marked_title(*view), .icon = is_variant(*view->document()) ? "cubes" : "cube"});
    }
    return crumbs;
}

class Breadcrumbs final : public QToolBar {
public:
    explicit Breadcrumbs(EditorContext& context)
        : context_(&context), refresh_(context.refresh.connect([this] { refresh(); })) {
        setObjectName("breadcrumbs");
        setIconSize({13, 13});
        setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        hide();
    }

private:
    void refresh() {
        if (std::vector<Crumb> crumbs = crumbs_of(context_->workspace()); crumbs != crumbs_) {
            crumbs_ = std::move(crumbs);
            rebuild();
        }
    }

    void rebuild() {
        qDeleteAll(actions());
        setVisible(!crumbs_.empty());
        if (crumbs_.empty()) {
            return;
        }
        add_button("back", icon("chevron-left"), "Back", [this] { context_->actions().run("prefab.back"); });
        addSeparator();
        for (std::size_t depth = 0; depth < crumbs_.size(); ++depth) {
            add_crumb(depth);
        }
        auto* gap = new QWidget;
        gap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
        addWidget(gap);
        if (into_prefab_view(context_->workspace())) {
            addWidget(
                action_button(context_->actions().get("view.prefab_context"), Qt::ToolButtonTextBesideIcon));
        }
        add_button("save", icon("floppy-disk"), "Save", [this] {
            context_->actions().run("file.save");
        })->setEnabled(context_->workspace().stages().prefab_views().back()->modified());
    }

    void add_crumb(std::size_t depth) {
        if (depth > 0) {
            addWidget(plain_label("›"));
        }
        const Crumb& crumb = crumbs_[depth];
        QAction* action = add_button(QString::number(depth),
                                     icon(crumb.icon, depth > 0 ? colors::accent_text : colors::text),
                                     crumb.text, [this, depth] { leave_prefabs(*context_, *this, depth); });
        QFont font;
        font.setWeight(depth + 1 == crumbs_.size() ? QFont::DemiBold : QFont::Normal);
        action->setFont(font);
    }

    /// `run` is called from the event loop, because it replaces the button.
    QAction* add_button(const QString& name, const QIcon& picture, const QString& text,
                        const std::function<void()>& run) {
        QAction* action = addAction(picture, {});
        action->setIconText(plain_caption(text));
        action->setToolTip(plain_tooltip(text));
        connect(action, &QAction::triggered, this, [this, run] { QTimer::singleShot(0, this, run); });
        widgetForAction(action)->setObjectName("breadcrumbs." + name);
        return action;
    }

    EditorContext* context_;
    std::vector<Crumb> crumbs_;
    Connection refresh_;
};

}  // namespace

QWidget* make_breadcrumbs(EditorContext& context) {
    return new Breadcrumbs{context};
}

}  // namespace tenon::editor
