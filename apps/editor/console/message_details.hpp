// The pane under the Console's list, which shows the whole text of a message that does not fit in its row.
#pragma once

#include "authoring/message_list.hpp"

#include <QPlainTextEdit>

namespace tenon::editor {

class MessageDetails final : public QPlainTextEdit {
public:
    MessageDetails();

    /// Hides the pane if the message is null, or if it fits in a row of that font and width.
    void show_message(const std::shared_ptr<const MessageList::Message>& message,
                      const QFontMetrics& row_font, int row_width);

private:
    std::shared_ptr<const MessageList::Message> shown_;
};

}  // namespace tenon::editor
