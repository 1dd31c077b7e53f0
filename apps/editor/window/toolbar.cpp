#include "editor/window/toolbar.hpp"

#include "editor/context/editor_context.hpp"
#include "editor/theme/theme.hpp"
#include "editor/widgets/plain_text.hpp"

#include <QGridLayout>
#include <QLabel>
#include <QToolBar>
#include <QToolButton>

namespace tenon::editor {
namespace {

QLayout* buttons(const Actions& actions, std::initializer_list<const char*> ids, const char* role) {
    auto* row = new QHBoxLayout;
    row->setSpacing(2);
    for (const char* id : ids) {
        auto* button = new QToolButton;
        button->setObjectName(id);
        button->setDefaultAction(actions.get(id));
        button->setFocusPolicy(Qt::NoFocus);
        set_role(*button, role);
        row->addWidget(button);
    }
    return row;
}

QString notice_for(Workspace& workspace) {
    const PlayMode& play = workspace.play_mode();
    if (play.state() == PlayState::editing) {
        return {};
    }
    if (play.state() == PlayState::rewound) {
        return QString{"Frame %1: earlier frames are read-only"}.arg(workspace.timeline().shown_frame());
    }
    const QString doing = play.state() == PlayState::paused ? "Paused"
                          : play.takes_input()              ? "Playing"
                                                            : "Replaying";
    return doing + ": changes are temporary until you keep them";
}

class Toolbar final : public QToolBar {
public:
    explicit Toolbar(EditorContext& context) {
        setObjectName("main_toolbar");
        setMovable(false);

        // Two columns of equal width keep the play buttons in the middle of the window.
        auto* content = new QWidget;
        auto* grid = new QGridLayout{content};
        grid->setContentsMargins({});
        grid->addLayout(buttons(context.actions(), {"file.save", "edit.undo", "edit.redo"}, ""), 0, 0,
                        Qt::AlignLeft);
        grid->addLayout(
            buttons(context.actions(), {"play.play", "play.pause", "play.step", "play.stop"}, "raised"), 0,
            1);
        notice_->setIndent(6);
        notice_->setObjectName("play_notice");
        notice_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
        notice_->setSizePolicy(QSizePolicy::Ignored,
                               QSizePolicy::Preferred);  // Otherwise it would push the buttons aside.
        set_role(*notice_, "title");
        grid->addWidget(notice_, 0, 2);
        grid->setColumnStretch(0, 1);
        grid->setColumnStretch(2, 1);
        content->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
        addWidget(content);

        refresh_ =
            context.refresh.connect([this, &context] { notice_->setText(notice_for(context.workspace())); });
    }

private:
    QLabel* notice_ = plain_label();
    Connection refresh_;
};

}  // namespace

QToolBar* make_toolbar(EditorContext& context) {
    return new Toolbar{context};
}

}  // namespace tenon::editor
