#include "editor/panel_widgets/banner.hpp"

#include "editor/context/editor_context.hpp"
#include "editor/theme/icons.hpp"
#include "editor/theme/theme.hpp"
#include "editor/widgets/plain_text.hpp"

#include <QLabel>
#include <QPushButton>

namespace tenon::editor {

Banner::Banner(EditorContext& context, const QString& name, Severity severity, std::function<QString()> text)
    : context_(&context) {
    setObjectName(name);
    set_role(*this, severity == Severity::info ? "notice" : "caution");
    setMovable(false);
    auto* symbol = new QLabel;
    symbol->setPixmap(icon(severity).pixmap(QSize{16, 16}, devicePixelRatio()));
    addWidget(symbol);
    QLabel* label = plain_label();
    label->setObjectName(name + ".text");
    addWidget(label);
    keep(context.refresh.connect([this, label, text = std::move(text)] {
        label->setText(text());
        setVisible(!label->text().isEmpty());
    }));
}

void Banner::add_answer(const QString& id, const QString& caption, const QString& tip,
                        std::function<void()> run) {
    auto* button = new QPushButton{caption};
    button->setObjectName(objectName() + "." + id);
    button->setToolTip(tip);
    connect(button, &QPushButton::clicked, this, [this, run = std::move(run)] {
        context_->finish_typing.notify();
        run();
        context_->request_refresh();
    });
    addWidget(button);
}

}  // namespace tenon::editor
