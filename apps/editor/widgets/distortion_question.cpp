#include "editor/widgets/distortion_question.hpp"

#include "authoring/hierarchy/entity_commands.hpp"
#include "editor/widgets/dialogs.hpp"
#include "editor/widgets/plain_text.hpp"

namespace tenon::editor {

bool may_distort(QWidget& parent, std::span<const Entity> entities, const Location& location) {
    const Entity distorted = first_distorted(entities, location);
    return !distorted ||
           ask(parent, {.headline = "Moving “" + to_qt(distorted.name()) + "” there changes its shape.",
                        .details = "It is rotated relative to a parent that has a non-uniform scale. A "
                                   "uniform scale on the parent keeps the shape.",
                        .accept = "Move Anyway",
                        .destructive = true}) == Answer::accept;
}

}  // namespace tenon::editor
