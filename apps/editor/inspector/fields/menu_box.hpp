// A control that looks like a drop-down list, shows any text, and opens a menu.
#pragma once

#include "editor/inspector/parts.hpp"
#include "editor/widgets/plain_text.hpp"

#include <QComboBox>
#include <QWheelEvent>

namespace tenon::editor {

class MenuBox final : public QComboBox {
public:
    MenuBox(const QString& name, MenuFiller fill) : fill_(std::move(fill)) {
        setObjectName(name);
        setFocusPolicy(Qt::StrongFocus);
        make_elastic(*this);
        addItem({});
    }

    void show_text(const QString& text) {
        if (text != itemText(0)) {
            setItemText(0, text);
            setToolTip(plain_tooltip(text));
        }
    }

private:
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
    void showPopup() override { show_menu(*this, mapToGlobal(rect().bottomLeft()), fill_); }

    MenuFiller fill_;
};

}  // namespace tenon::editor
