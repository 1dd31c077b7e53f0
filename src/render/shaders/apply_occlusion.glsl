// Darkens the ambient light by the ambient occlusion. The main post-processing pass does the same, unless an
// effect runs before it.

#ifdef FRAGMENT

uniform sampler2D occlusion;
uniform float occlusion_strength;

void main() {
    vec4 scene = texelFetch(source, ivec2(gl_FragCoord.xy), 0);
    result = vec4(scene.rgb * (1.0 - occlusion_strength * saturate(scene.a) * textureLod(occlusion, place, 0.0).r), 1.0);
}

#endif
