#include "editor/assets/path_bar.hpp"

#include "editor/theme/theme.hpp"
#include "editor/widgets/plain_text.hpp"

#include <QBoxLayout>
#include <QLabel>
#include <QToolButton>

namespace tenon::editor {

PathBar::PathBar() {
    setObjectName("asset_path");
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);  // A deep folder must not widen the panel.
    auto* line = new QHBoxLayout{this};
    line->setContentsMargins(4, 0, 4, 0);
    line->setSpacing(1);
    line->setAlignment(Qt::AlignLeft);
}

void PathBar::show_path(const QString& project, const std::string& folder, const QString& ending) {
    if (const QStringList wanted{project, to_qt(folder), ending}; std::exchange(shown_, wanted) == wanted) {
        return;
    }
    for (QWidget* old : findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
        old->hide();
        old->deleteLater();  // It may be the button that is being clicked.
    }
    add_step(project, "");
    std::filesystem::path way;
    for (const std::filesystem::path& step : std::filesystem::path{folder}) {
        add_label("›");
        add_step(to_qt(step.native()), way /= step);
    }
    if (!ending.isEmpty()) {
        add_label("›  " + ending);
    }
}

void PathBar::add_step(const QString& name, const std::string& folder) {
    auto* button = new QToolButton;
    button->setText(plain_caption(name));
    button->setFocusPolicy(Qt::NoFocus);
    connect(button, &QToolButton::clicked, this, [this, folder] { chosen.notify(folder); });
    layout()->addWidget(button);
}

void PathBar::add_label(const QString& text) {
    QLabel* label = plain_label(text);
    set_role(*label, "dim");
    layout()->addWidget(label);
}

}  // namespace tenon::editor
