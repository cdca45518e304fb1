'use strict';
const js = require('@eslint/js');
const globals = require('globals');

module.exports = [
    js.configs.recommended,
    {
        // The sample submissions are written as a student might, so they get only the rules above.
        ignores: ['tests/data/**'],
        rules: {
            'eqeqeq': 'error',
            'max-len': ['error', 115],
            'no-eval': 'error',
            'no-shadow': 'error',
            'no-var': 'error',
            'prefer-const': 'error',
            'strict': ['error', 'global'],
            // What a user types must stay text.
            'no-restricted-properties': ['error',
                ...['innerHTML', 'outerHTML', 'insertAdjacentHTML', 'write'].map((property) => ({property}))],
        },
    },
    {files: ['bench/**/*.js'], languageOptions: {sourceType: 'script'}},
    {
        // The model and the wording must also run in node, so they get no browser.
        files: ['bench/**/*.js'],
        ignores: ['**/explore_{input,search,wording}.js'],
        languageOptions: {globals: globals.browser},
    },
    {files: ['tests/**/*.js'], languageOptions: {sourceType: 'commonjs', globals: globals.node}},
];
