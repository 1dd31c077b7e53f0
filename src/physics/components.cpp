#include <tenon/components/collider.hpp>
#include <tenon/components/rigid_body.hpp>
#include <tenon/registration.hpp>

namespace tenon {

void RigidBody::describe(Description<RigidBody>& description) {
    description.attribute(&RigidBody::motion)
        .tooltip("Physics moves a dynamic body, code moves a kinematic one, and a static one stays put");
    description.attribute(&RigidBody::mass).at_least(0.001).tooltip("Kilograms");
    description.attribute(&RigidBody::layer).range(0, layer_count - 1).step(1);
    description.attribute(&RigidBody::velocity).tooltip("Metres a second, in the world's axes");
    description.attribute(&RigidBody::angular_velocity).tooltip("Degrees a second, about the world's axes");
    description.attribute(&RigidBody::linear_damping).at_least(0).tooltip("How fast movement dies down");
    description.attribute(&RigidBody::angular_damping).at_least(0).tooltip("How fast spin dies down");
    description.attribute(&RigidBody::gravity_scale).tooltip("1 falls as usual, and 0 floats");
}

void Collider::describe(Description<Collider>& description) {
    description.attribute(&Collider::shape)
        .tooltip("A convex hull or a mesh is made from the Mesh Renderer's mesh");
    description.attribute(&Collider::size).at_least(0).tooltip("A box's full extents");
    description.attribute(&Collider::radius).at_least(0).tooltip("Of a sphere, capsule or cylinder");
    description.attribute(&Collider::height).at_least(0).tooltip("Of a capsule or cylinder, from end to end");
    description.attribute(&Collider::friction)
        .at_least(0)
        .tooltip("0 slides like ice, and 1 grips like rubber");
    description.attribute(&Collider::restitution)
        .range(0, 1)
        .tooltip("The share of speed that a bounce keeps");
    description.attribute(&Collider::trigger).tooltip("Lets bodies pass through");
}

TENON_COMPONENT(RigidBody, "Physics/Rigid Body");
TENON_COMPONENT(Collider, "Physics/Collider");

}  // namespace tenon
