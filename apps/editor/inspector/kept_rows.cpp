#include "editor/inspector/kept_rows.hpp"

#include "document/json/json.hpp"
#include "editor/inspector/parts.hpp"
#include "editor/inspector/rows.hpp"
#include "editor/widgets/plain_text.hpp"

#include <tenon/text.hpp>

#include <QLabel>
#include <QToolButton>

namespace tenon::editor {
namespace {

/// A limit is needed because a list whose items have the wrong type has one kept value for each item.
constexpr std::size_t most_rows = 50;

}  // namespace

KeptRows::KeptRows(Form& form, FieldPath block) : form_(&form), block_(std::move(block)) {
    make_column_layout(*this);
}

bool KeptRows::in_block(const KeptValue& kept) const {
    return block_.empty() ? kept.path.size() == 1
                          : kept.path.size() >= 2 && kept.path[0] == block_[0] && kept.path[1] == block_[1];
}

void KeptRows::refresh() {
    std::vector<KeptValue> kept;
    for (const KeptValue& each : form_->inspection().kept()) {
        if (in_block(each) && kept.size() < most_rows) {
            kept.push_back(each);
        }
    }
    if (kept != shown_) {
        shown_ = std::move(kept);
        qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
        for (const KeptValue& each : shown_) {
            layout()->addWidget(make_row(each));
        }
    }
    setVisible(!shown_.empty());
}

QWidget* KeptRows::make_row(const KeptValue& kept) const {
    const QString name =
        to_qt(join_text(std::span{kept.path}.subspan(std::min(block_.size(), kept.path.size() - 1)), "."));
    auto* label = new Caption{name, kept.reason.empty() ? colors::dim_text : colors::warning};
    label->setToolTip(plain_tooltip(name));
    make_elastic(*label);

    auto* box = new QLineEdit;
    box->setObjectName(control_name(kept.path, "kept"));
    box->setReadOnly(true);
    box->setFocusPolicy(Qt::ClickFocus);
    box->setText(is_mixed(kept.value) ? mixed_text : to_qt(to_json_line(kept.value)));
    box->setCursorPosition(0);
    QToolButton* drop = icon_button("trash-can", "Remove this value",
                                    [form = form_, path = kept.path] { form->command().drop_kept(path); });
    drop->setObjectName(control_name(kept.path, "drop"));
    auto* cell = new QWidget;
    make_elastic(*cell);
    make_row_layout(*cell, 2)->addWidget(box);
    cell->layout()->addWidget(drop);

    auto* row = new QWidget;
    auto* line = new QHBoxLayout;
    line->setSpacing(4);
    line->addWidget(label, label_stretch);
    line->addWidget(cell, control_stretch);
    make_column_layout(*row, 1)->addLayout(line);
    if (!kept.reason.empty()) {
        row->layout()->addWidget(make_note(to_qt(concat("Kept, but not in use: ", kept.reason, '.'))));
    }
    return row;
}

}  // namespace tenon::editor
