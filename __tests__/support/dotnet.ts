import { lines } from './repo.js'

export const project = (items = '', properties = '') =>
  `<Project Sdk="Microsoft.NET.Sdk"><PropertyGroup><TargetFramework>net10.0</TargetFramework>${properties}</PropertyGroup>
  <ItemGroup>${items}</ItemGroup></Project>`

export const offline = { 'nuget.config': '<configuration><packageSources><clear/></packageSources></configuration>' }

export const sums = (body: string) => lines('public class Sums', '{', `    ${body}`, '}')
