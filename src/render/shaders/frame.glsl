// Shared by every program: what stays the same through one picture.

struct Light {
    vec3 position;
    float range;  // 0 for a directional light
    vec3 direction;
    float cone_scale;
    vec3 color;
    float cone_offset;
};

layout(std140) uniform Frame {
    mat4 world_to_clip;
    mat4 clip_to_ray;  // to the world's axes, with the camera at the origin
    mat4 world_to_shadow;
    vec3 camera_position;
    int light_count;
    vec3 to_sun;
    float shadow_texel_size;  // metres
    vec3 sun_color;
    float shadow_distance;  // 0 if there are no shadows
    Light lights[MAX_LIGHTS];
};

float saturate(float value) {
    return clamp(value, 0.0, 1.0);
}
