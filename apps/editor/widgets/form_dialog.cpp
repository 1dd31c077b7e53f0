#include "editor/widgets/form_dialog.hpp"

#include "editor/theme/theme.hpp"
#include "editor/widgets/plain_text.hpp"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QScreen>
#include <QScrollArea>
#include <QScrollBar>

namespace tenon::editor {

FormDialog::FormDialog(QWidget& parent, const QString& title, const QString& accept_text)
    : QDialog(&parent), form_(new QFormLayout{new QWidget{this}}), problem_(plain_label()) {
    setWindowTitle(title);
    setMinimumWidth(520);
    form_->setContentsMargins({});
    form_->setHorizontalSpacing(16);
    problem_->setObjectName("problem");
    problem_->setWordWrap(true);
    problem_->setMinimumHeight(2 * fontMetrics().lineSpacing());
    set_role(*problem_, "warning");

    auto* buttons = new QDialogButtonBox;
    accept_ = buttons->addButton(accept_text, QDialogButtonBox::AcceptRole);
    accept_->setObjectName("accept");
    buttons->addButton("Cancel", QDialogButtonBox::RejectRole);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* column = new QVBoxLayout{this};
    column->setContentsMargins(18, 16, 18, 16);
    column->addWidget(form_->parentWidget());
    column->addWidget(problem_, 1);
    column->addWidget(buttons);
}

void FormDialog::add_heading(const QString& text) {
    QLabel* heading = plain_label(text);
    set_role(*heading, "title");
    heading->setContentsMargins(0, form_->rowCount() > 0 ? 12 : 0, 0, 2);
    heading->setIndent(0);
    form_->addRow(heading);
}

QLabel* FormDialog::add_note(const QString& text) {
    QLabel* note = plain_label(text);
    set_role(*note, "dim");
    form_->addRow(QString{}, note);
    return note;
}

bool FormDialog::run(std::function<Result<>()> apply) {
    apply_ = std::move(apply);
    accept_->setDefault(true);
    if (focusWidget() == nullptr) {  // Otherwise Cancel would get focus, and Enter would press it.
        auto* first = findChild<QLineEdit*>();
        (first != nullptr ? static_cast<QWidget*>(first) : accept_)->setFocus();
    }
    scroll_if_too_high();
    return exec() == QDialog::Accepted;
}

void FormDialog::scroll_if_too_high() {
    constexpr int title_bar = 60;
    const int room = screen()->availableGeometry().height() - title_bar;
    const QSize wanted = sizeHint();
    if (wanted.height() <= room) {
        return;
    }
    QWidget* const focused = focusWidget();
    auto* area = new QScrollArea;
    area->setFrameShape(QFrame::NoFrame);
    area->setWidgetResizable(true);
    area->setWidget(form_->parentWidget());
    static_cast<QBoxLayout*>(layout())->insertWidget(0, area, 100);
    resize(wanted.width() + area->verticalScrollBar()->sizeHint().width(), room);
    focused->setFocus();
}

void FormDialog::accept() {
    if (const Result<> applied = apply_(); !applied) {
        problem_->setText(as_sentence(applied.error().message));
        return;
    }
    QDialog::accept();
}

}  // namespace tenon::editor
