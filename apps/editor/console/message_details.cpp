#include "editor/console/message_details.hpp"

#include "editor/widgets/plain_text.hpp"

namespace tenon::editor {

MessageDetails::MessageDetails() {
    setObjectName("console.details");
    setReadOnly(true);
    hide();
}

void MessageDetails::show_message(const std::shared_ptr<const MessageList::Message>& message,
                                  const QFontMetrics& row_font, int row_width) {
    constexpr int room_for_icon_and_badge = 80;
    if (message == std::exchange(shown_, message)) {
        return;
    }
    const QString text = message ? to_qt(message->text) : QString{};
    setPlainText(text);
    setVisible(text.contains('\n') ||
               (message && row_font.horizontalAdvance(text) > row_width - room_for_icon_and_badge));
}

}  // namespace tenon::editor
