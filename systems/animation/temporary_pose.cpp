#include "animation/temporary_pose.hpp"

namespace tenon {

TemporaryPose::TemporaryPose(Entity entity) : entity_(entity) {
    notice_changes();
}

void TemporaryPose::notice_changes() {
    const Transform& transform = entity_.read_transform();
    if (!written_ || written_->position != transform.position()) {
        own_.position = transform.position();
    }
    if (!written_ || written_->rotation != transform.rotation()) {
        own_.rotation = transform.rotation();
        own_angles_ = transform.euler_angles();
    }
    if (!written_ || written_->scale != transform.scale()) {
        own_.scale = transform.scale();
    }
}

const NodePose& TemporaryPose::own() {
    if (!written_ && entity_) {
        const Transform& transform = entity_.read_transform();
        own_ = {
            .position = transform.position(), .rotation = transform.rotation(), .scale = transform.scale()};
    }
    return own_;
}

void TemporaryPose::set(const NodePose& pose, bool playing) {
    if (!entity_) {
        return;
    }
    if (!written_ || !playing) {
        notice_changes();
    }
    Transform& transform = entity_.transform();
    transform.set_position(pose.position);
    transform.set_rotation(pose.rotation);
    transform.set_scale(pose.scale);
    written_ = pose;
}

void TemporaryPose::restore() {
    if (!entity_ || !written_) {
        return;
    }
    notice_changes();
    Transform& transform = entity_.transform();
    transform.set_position(own_.position);
    transform.set_scale(own_.scale);
    transform.set_euler_angles(own_angles_);  // So that the angles are shown as the user typed them.
    if (transform.rotation() != own_.rotation) {
        transform.set_rotation(own_.rotation);
    }
    written_.reset();
}

std::optional<RestPose> TemporaryPose::rest_pose() const {
    if (!entity_ || !written_) {
        return std::nullopt;
    }
    return RestPose{
        .entity = entity_, .position = own_.position, .rotation = own_.rotation, .scale = own_.scale};
}

void TemporaryPose::set_rest_pose(const RestPose& rest) {
    written_ =
        std::exchange(own_, {.position = rest.position, .rotation = rest.rotation, .scale = rest.scale});
    own_angles_ = to_euler_angles(rest.rotation);
}

}  // namespace tenon
