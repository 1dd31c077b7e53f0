// Places one quad of a QuadDraw.

#if defined(VERTEX) && defined(QUADS)

// Three texels for each Quad.
uniform usamplerBuffer quads;

uniform int quad_facing;  // a value of the QuadFacing enum
uniform vec2 quad_pivot;  // relative to the centre
uniform vec4 quad_sheet;  // columns, rows, frames
uniform vec2 quad_motion;  // stretch, spin
uniform vec4 quad_colors[QUAD_TABLE_SIZE];  // sRGB
uniform float quad_sizes[QUAD_TABLE_SIZE];

const int facing_camera = 0;
const int facing_upright = 1;
const int facing_direction = 2;
const int facing_stretched = 3;
const int facing_tumbling = 4;
const int facing_ribbon = 5;
const int facing_horizontal = 6;

// Returns axes whose Z is `normal`, and whose Y is as close to `up` as possible.
mat3 axes_facing(vec3 normal, vec3 up, vec3 spare_right) {
    vec3 right = cross(up, normal);
    right = dot(right, right) > 1e-10 ? normalize(right) : spare_right;
    return mat3(right, cross(normal, right), normal);
}

mat3 rotation_about(vec3 axis, float angle) {
    mat3 skew = mat3(0.0, axis.z, -axis.y, -axis.z, 0.0, axis.x, axis.y, -axis.x, 0.0);
    return mat3(1.0) + sin(angle) * skew + (1.0 - cos(angle)) * skew * skew;
}

mat3 quad_axes(mat3 object, vec3 center, vec3 direction) {
    if (quad_facing == facing_direction) {
        return object * axes_facing(direction == vec3(0.0) ? vec3(0.0, 0.0, 1.0) : normalize(direction),
                                    vec3(0.0, 1.0, 0.0), vec3(1.0, 0.0, 0.0));
    }
    vec3 along = unit(object * direction);
    mat3 axes = mat3(camera_right, camera_up, -camera_forward);
    if (quad_facing == facing_upright) {
        axes = axes_facing(direction_to_eye(center), vec3(0.0, 1.0, 0.0), camera_right);
        axes = mat3(axes[0], vec3(0.0, 1.0, 0.0), cross(axes[0], vec3(0.0, 1.0, 0.0)));
    } else if (quad_facing == facing_tumbling) {
        axes = mat3(1.0);
    } else if (quad_facing == facing_horizontal) {
        axes = mat3(1.0, 0.0, 0.0, 0.0, 0.0, -1.0, 0.0, 1.0, 0.0);
    } else if (quad_facing != facing_camera && along != vec3(0.0)) {
        vec3 right = axes_facing(direction_to_eye(center), along, camera_right)[0];
        vec3 normal = cross(right, along);
        axes = quad_facing == facing_ribbon ? mat3(along, -right, normal) : mat3(right, along, normal);
    }
    float width = length(object[0]);
    return mat3(axes[0] * width, axes[1] * length(object[1]), axes[2] * width);
}

// Changes `matrix` from the draw's to the quad's. A ribbon's segment reaches from one quad to the next.
void place_quad(int index, inout mat4x3 matrix, inout vec3 position, inout vec2 uv, inout vec4 tint) {
    bool is_ribbon = quad_facing == facing_ribbon;
    int first = 3 * (is_ribbon && position.x > 0.0 ? index + 1 : index);
    vec4 place = uintBitsToFloat(texelFetch(quads, first));
    vec3 direction = uintBitsToFloat(texelFetch(quads, first + 1).xyz);
    uvec4 look = texelFetch(quads, first + 2);
    vec2 size = uintBitsToFloat(look.xy);
    float rotation = uintBitsToFloat(look.z);

    float phase = saturate(place.w);
    float entry = phase * float(QUAD_TABLE_SIZE - 1);
    int before = min(int(entry), QUAD_TABLE_SIZE - 2);
    size *= mix(quad_sizes[before], quad_sizes[before + 1], entry - float(before));
    tint *= srgb_to_linear(unpackUnorm4x8(look.w)) *
            srgb_to_linear(mix(quad_colors[before], quad_colors[before + 1], entry - float(before)));

    vec3 center = matrix * vec4(place.xyz, 1.0);
    mat3 axes = quad_axes(mat3(matrix), center, direction);
    if (is_ribbon) {
        position = vec3(0.0, position.y * size.x, 0.0);
        uv.x = phase;
    } else {
        float angle = radians(rotation + quad_motion.y * phase * (rotation < 0.0 ? -1.0 : 1.0));
        vec3 axis = quad_facing == facing_tumbling ? unit(sin(rotation * vec3(1.3, 2.9, 4.7) + vec3(0.0, 1.0, 0.0)))
                                                   : vec3(0.0, 0.0, 1.0);
        bool is_stretched = quad_facing == facing_stretched;
        axes = is_stretched ? axes : axes * rotation_about(axis, angle);
        size.y += is_stretched ? quad_motion.x * length(direction) : 0.0;
        position = (position - vec3(quad_pivot, 0.0)) * size.xyx;

        int frame = int(min(phase, 0.999999) * quad_sheet.z) % int(quad_sheet.x * quad_sheet.y);
        uv = (uv + vec2(frame % int(quad_sheet.x), frame / int(quad_sheet.x))) / quad_sheet.xy;
    }
    matrix = mat4x3(axes[0], axes[1], axes[2], center);
}

#endif
